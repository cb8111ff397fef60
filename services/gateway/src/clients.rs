use wordhall_proto::access::v1::access_service_client::AccessServiceClient;
use wordhall_proto::chain_game::v1::chain_game_service_client::ChainGameServiceClient;
use wordhall_proto::define_game::v1::define_game_service_client::DefineGameServiceClient;
use wordhall_proto::dictionary::v1::dictionary_service_client::DictionaryServiceClient;
use wordhall_proto::doantu_game::v1::doantu_game_service_client::DoantuGameServiceClient;
use wordhall_proto::duel_game::v1::duel_game_service_client::DuelGameServiceClient;
use wordhall_proto::leaderboard::v1::leaderboard_service_client::LeaderboardServiceClient;
use wordhall_proto::players::v1::players_service_client::PlayersServiceClient;
use wordhall_proto::replay_validator::v1::replay_validator_service_client::ReplayValidatorServiceClient;
use wordhall_runtime::ServiceName;
use wordhall_runtime::rpc::{Channel, Network};

macro_rules! clients {
    ($($name:ident: $client:ident at $service:ident,)*) => {
        /// The generated clients, which REST and the chats share.
        #[derive(Clone)]
        pub struct Clients {
            $($name: $client<Channel>,)*
        }

        impl Clients {
            pub fn new(network: &Network) -> Self {
                Self { $($name: $client::new(network.channel(ServiceName::$service)),)* }
            }

            $(pub fn $name(&self) -> $client<Channel> {
                self.$name.clone()
            })*
        }
    };
}

clients! {
    access: AccessServiceClient at Players,
    chains: ChainGameServiceClient at ChainGame,
    define: DefineGameServiceClient at DefineGame,
    dictionary: DictionaryServiceClient at Dictionary,
    doantu: DoantuGameServiceClient at DoantuGame,
    duels: DuelGameServiceClient at DuelGame,
    leaderboard: LeaderboardServiceClient at Leaderboard,
    players: PlayersServiceClient at Players,
    replays: ReplayValidatorServiceClient at ReplayValidator,
}
