//! Keeps webhooks away from the server's own network.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::LazyLock;

use ipnet::IpNet;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

pub const REFUSAL: &str = "that is a private address; WORDHALL_WEBHOOK_PRIVATE=on allows those";

/// The ranges that IANA lists as not reachable from the whole internet, and those that carry an
/// IPv4 address inside an IPv6 one. Of IPv6, only 2000::/3 is public at all.
const NOT_PUBLIC: &str = "\
    0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 \
    192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 \
    224.0.0.0/3 ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";

pub fn is_public(address: IpAddr) -> bool {
    static RANGES: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
        NOT_PUBLIC
            .split(' ')
            .filter_map(|range| range.parse().ok())
            .collect()
    });
    let address = match address.to_canonical() {
        // DNS64 gives an IPv4 host such an address.
        IpAddr::V6(address) if address.segments()[..6] == [0x64, 0xff9b, 0, 0, 0, 0] => {
            Ipv4Addr::from_bits(address.to_bits() as u32).into()
        }
        address => address,
    };
    !RANGES.iter().any(|range| range.contains(&address))
}

/// Whether the URL itself says that it is private. Other names are checked as they are resolved.
pub fn is_plainly_private(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => !is_public(address.into()),
        Some(Host::Ipv6(address)) => !is_public(address.into()),
        Some(Host::Domain(name)) => {
            name.trim_end_matches('.').rsplit('.').next() == Some("localhost")
        }
        None => true,
    }
}

/// The client connects to the very addresses that were checked, so a name cannot change in between.
pub struct PublicResolver;

impl Resolve for PublicResolver {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let addresses: Vec<SocketAddr> =
                tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            if !addresses.iter().all(|address| is_public(address.ip())) {
                return Err(REFUSAL.into());
            }
            Ok(Box::new(addresses.into_iter()) as Addrs)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_public_addresses_pass_in_any_spelling() {
        let is_private = |host| is_plainly_private(&format!("http://{host}/").parse().unwrap());
        let private = "127.0.0.1 2130706433 0x7f.1 0 10.1.2.3 172.31.0.1 192.168.0.1 169.254.0.1 100.64.0.1 \
                       224.0.0.1 255.255.255.255 [::1] [::] [::ffff:10.0.0.1] [64:ff9b::a00:1] [fd00::1] \
                       [fe80::1] [ff02::1] [2002:a00:1::] localhost app.LOCALHOST.";
        for host in private.split(' ') {
            assert!(is_private(host), "{host}");
        }
        for host in [
            "172.32.0.1",
            "100.128.0.1",
            "[2600::1]",
            "[64:ff9b::b00:1]",
            "[::ffff:11.0.0.1]",
            "localhost.example",
        ] {
            assert!(!is_private(host), "{host}");
        }
    }

    #[tokio::test]
    async fn a_name_that_resolves_to_loopback_is_refused() {
        let outcome = PublicResolver.resolve("localhost".parse().unwrap()).await;
        assert_eq!(outcome.err().unwrap().to_string(), REFUSAL);
    }
}
