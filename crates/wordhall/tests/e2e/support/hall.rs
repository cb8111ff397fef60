use std::path::PathBuf;

use wordhall_runtime::Clock;
use wordhall_runtime::ServiceName;
use wordhall_runtime::kv::Kv;
use wordhall_runtime::sql::Sql;

use super::process::Settings;
use super::{
    Client, Output, Player, Process, StoreUrls, Value, column, eventually, free_address, json, run,
};

pub const SECRET: &str = "a secret that only the tests use, and long enough";
/// A Monday, so that the days after it share its week.
pub const TODAY: &str = "2031-03-03";
pub const TOMORROW: &str = "2031-03-04";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Single,
    Apart,
}

/// A whole instance. It answers as its first gateway does to a stranger.
pub struct Hall {
    pub processes: Vec<Process>,
    /// What every process and every operator's command is given.
    pub settings: Settings,
    pub stores: Option<StoreUrls>,
    pub gateways: Vec<Client>,
    folder: tempfile::TempDir,
}

impl Hall {
    pub async fn start(profile: Profile) -> Self {
        Self::start_with(profile, &[]).await
    }

    pub async fn start_with(profile: Profile, settings: &[(&str, &str)]) -> Self {
        let mut hall = Self::plan(profile, settings).await;
        hall.resume().await;
        hall
    }

    /// An instance that is not started yet.
    pub async fn plan(profile: Profile, settings: &[(&str, &str)]) -> Self {
        if profile == Profile::Apart {
            return Self::plan_apart(StoreUrls::fresh().await, 1, settings);
        }
        let http = free_address();
        let grpc = free_address();
        let mut hall = Self::empty(
            None,
            &[
                &[("WORDHALL_HTTP", &*http), ("WORDHALL_GRPC", &*grpc)],
                settings,
            ]
            .concat(),
        );
        hall.processes
            .push(Process::new(vec!["serve".into()], Settings::new()));
        hall.gateways.push(Client::new(&http));
        hall
    }

    pub fn plan_apart(stores: StoreUrls, replicas: usize, settings: &[(&str, &str)]) -> Self {
        let mut hall = Self::empty(Some(stores), settings);
        for service in ServiceName::ALL {
            let addresses: Vec<String> = (0..replicas).map(|_| free_address()).collect();
            let urls: Vec<String> = addresses
                .iter()
                .map(|address| format!("http://{address}"))
                .collect();
            hall.set(&service.url_variable(), &urls.join(","));
            for address in addresses {
                let own = Settings::from([
                    ("WORDHALL_GRPC".into(), address),
                    ("WORDHALL_HTTP".into(), free_address()),
                ]);
                if service == ServiceName::Gateway {
                    hall.gateways.push(Client::new(&own["WORDHALL_HTTP"]));
                }
                hall.processes
                    .push(Process::new(vec!["serve".into(), service.to_string()], own));
            }
        }
        hall
    }

    pub fn empty(stores: Option<StoreUrls>, settings: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut hall = Self {
            processes: Vec::new(),
            settings: Settings::new(),
            stores: None,
            gateways: Vec::new(),
            folder,
        };
        hall.set_time(&format!("{TODAY}T12:00:00Z"));
        let [data, clock] = ["data", "clock"].map(|name| hall.path(name).display().to_string());
        let own = [
            ("WORDHALL_DATA_DIR", &*data),
            ("WORDHALL_CLOCK_FILE", &*clock),
            ("WORDHALL_SECRET", SECRET),
            ("WORDHALL_RATE_LIMIT", "off"),
        ];
        for (name, value) in own
            .iter()
            .chain(&Vec::from_iter(stores.iter().flat_map(StoreUrls::settings)))
            .chain(settings)
        {
            hall.set(name, value);
        }
        Self { stores, ..hall }
    }

    /// For processes that start from now on.
    pub fn set(&mut self, name: &str, value: &str) {
        self.settings.insert(name.into(), value.into());
    }

    /// Starts whatever is not running, all at once, and waits until the gateways find everything
    /// ready.
    pub async fn resume(&mut self) {
        for process in self
            .processes
            .iter_mut()
            .filter(|process| !process.is_running())
        {
            process.settings.extend(self.settings.clone());
            process.spawn();
        }
        self.processes
            .iter_mut()
            .for_each(Process::wait_until_ready);
        for gateway in &self.gateways {
            eventually("everything is ready", async || {
                gateway.get("/readyz").await.status == 200
            })
            .await;
        }
    }

    /// The first process that runs a service.
    pub fn process(&mut self, service: &str) -> &mut Process {
        self.processes
            .iter_mut()
            .find(|process| process.arguments.get(1).is_none_or(|name| name == service))
            .unwrap()
    }

    pub fn crash(&mut self) {
        self.processes.iter_mut().for_each(Process::kill);
    }

    pub async fn crash_and_restart(&mut self) {
        self.crash();
        self.resume().await;
    }

    pub fn logs(&self) -> String {
        self.processes.iter().map(Process::log).collect()
    }

    pub fn set_time(&self, time: &str) {
        std::fs::rename(self.file("next clock", time), self.path("clock")).unwrap();
    }

    /// In milliseconds, by the servers' clock.
    pub fn now(&self) -> i64 {
        let time = std::fs::read_to_string(self.path("clock")).unwrap();
        time.parse::<jiff::Timestamp>().unwrap().as_millisecond()
    }

    pub fn kv(&self) -> Kv {
        match &self.stores {
            Some(stores) => Kv::in_redis(&stores.redis, Clock::system()).unwrap(),
            None => Kv::in_sql(self.database(), Clock::system()),
        }
    }

    /// Moves to the first moment at which today is closed.
    pub fn close_today(&self) {
        self.set_time(&format!("{TOMORROW}T00:15:00Z"));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a scratch file, and returns its path.
    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).unwrap();
        self.path(name).display().to_string()
    }

    pub fn database(&self) -> Sql {
        let url = self.settings.get("DATABASE_URL");
        url.map_or_else(
            || Sql::sqlite(&self.path("data/wordhall.db")),
            |url| Sql::postgres(url, 2).unwrap(),
        )
    }

    pub fn command(&self, arguments: &[&str]) -> Output {
        run(arguments, &self.settings)
    }

    pub async fn player(&self, name: &str) -> Player {
        Player::of(
            self,
            &self
                .post("/api/players", json!({ "name": name }))
                .await
                .expect(201),
        )
    }

    /// A client with a new key that has these scopes.
    pub fn key(&self, scopes: &[&str]) -> Client {
        let name = uuid::Uuid::new_v4().simple().to_string();
        let key = self
            .command(&[&["keys", "create", &name, "--scope"], scopes].concat())
            .ok();
        self.with("authorization", &format!("Bearer {}", key.trim()))
    }

    /// A browser that has accepted an invitation to the console.
    pub async fn staff(&self, role: &str) -> Client {
        let link = self.command(&["admin", "invite", "--role", role]).ok();
        let (_, invitation) = link.trim().split_once("/admin#invitation=").unwrap();
        let reply = self
            .post("/api/admin/session", json!({ "invitation": invitation }))
            .await;
        self.with(
            "cookie",
            reply.header("set-cookie").split(';').next().unwrap(),
        )
    }

    /// The names on the first page of a board.
    pub async fn names_on(&self, board: &str) -> Value {
        let page = self.get(&format!("/api/leaderboards/{board}")).await.ok();
        column(&page["entries"], "name")
    }

    /// Lets the sweeps of the next start believe the clock, as if its time had passed day by day.
    pub async fn trust_clock(&self) {
        let now: jiff::Timestamp = std::fs::read_to_string(self.path("clock"))
            .unwrap()
            .parse()
            .unwrap();
        let update = wordhall_runtime::sql::query(
            "INSERT INTO runtime_instance (name, value) VALUES ('steady_time', $1)
             ON CONFLICT (name) DO UPDATE SET value = $1",
        );
        update
            .bind(format!("[{0},{0}]", now.as_millisecond()))
            .run(&self.database())
            .await
            .unwrap();
    }

    /// Moves the clock to this many seconds after today's noon.
    pub fn set_seconds(&self, seconds: i64) {
        let noon: jiff::Timestamp = format!("{TODAY}T12:00:00Z").parse().unwrap();
        self.set_time(&(noon + jiff::SignedDuration::from_secs(seconds)).to_string());
    }

    /// Today's Define word.
    pub fn answer(&self) -> String {
        self.command(&["schedule", "list", "--days", "1"])
            .ok()
            .split_whitespace()
            .nth(2)
            .unwrap()
            .into()
    }

    /// Today's word of `doantu` or `semantle`, from a player who gives up and is then erased.
    pub async fn daily_word(&self, game: &str) -> String {
        let scout = self.player("Scout").await;
        let path = format!("/api/{game}/daily/giveup");
        let ending = scout.post(&path, json!({})).await.ok();
        self.settle().await;
        scout
            .send("DELETE", "/api/players/me", "")
            .await
            .expect(204);
        self.settle().await;
        ending["target"].as_str().unwrap().into()
    }

    /// Waits until every result and change has arrived.
    pub async fn settle(&self) {
        eventually("every outbox is empty", async || {
            self.command(&["outbox"]).ok().contains("Nothing")
        })
        .await;
    }

    /// Moves on to tomorrow, with this as its Define word.
    pub fn turn_to(&self, word: &str) {
        self.command(&["schedule", "set", TOMORROW, word]).ok();
        self.set_time(&format!("{TOMORROW}T12:00:00Z"));
    }

    /// Gives subjects their first rounds, with a known target.
    pub fn seed_rounds(&self, game: &str, subjects: &[&str], target: &str) {
        let round =
            json!({"target": target, "startedAt": 1, "solved": false, "guesses": []}).to_string();
        let records = subjects
            .iter()
            .map(|subject| json!({"key": format!("{game}:game:{subject}"), "value": round}));
        self.command(&[
            "import",
            "doantu-kv",
            &self.file("rounds.json", json!(Vec::from_iter(records)).to_string()),
        ])
        .ok();
    }
}

impl std::ops::Deref for Hall {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.gateways[0]
    }
}
