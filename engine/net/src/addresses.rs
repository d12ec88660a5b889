//! Ranks this computer's addresses by how likely a friend can reach them. No packet is sent to find out.

use if_addrs::{IfAddr, Interface};
use std::{net::IpAddr, path::Path};

/// Parts of the names that systems give to virtual interfaces, in lower case. `^` stands for the name's start.
const INTERNAL_NAMES: &str = "^docker ^br- ^veth ^virbr ^lxcbr ^lxdbr ^incusbr ^podman ^cni ^flannel ^cali ^kube \
    ^vboxnet ^vmnet ^mpqemubr ^waydroid ^bridge1 ^dummy virtualbox vmware loopback";
/// Parts of the names of VPNs' interfaces, in the same form.
const TUNNEL_NAMES: &str = "^tun ^tap ^utun ^wg ^zt ^ham ^ipsec ^gpd ^cscotun ^nordlynx ^proton ^mullvad \
    tailscale zerotier wireguard warp vpn";

/// Who can reach an interface. The variants are ordered from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reachability {
    /// The network of the default route, with that route's metric.
    DefaultRoute(u32),
    LocalNetwork,
    /// Only members of the same VPN can reach the interface.
    Tunnel,
    /// Only containers and virtual machines on this computer can reach the interface.
    Internal,
}

/// The addresses by which other computers may reach this one, the likeliest first.
pub fn local_addresses() -> Vec<IpAddr> {
    // Only Linux has this table. Elsewhere the names and kinds of the interfaces decide.
    let routes = exile_os::files::read_to_string(Path::new("/proc/net/route")).unwrap_or_default();
    rank_addresses(if_addrs::get_if_addrs().unwrap_or_default(), &routes)
}

fn rank_addresses(mut interfaces: Vec<Interface>, routes: &str) -> Vec<IpAddr> {
    interfaces.retain(|interface| {
        !interface.is_loopback() && !interface.is_link_local() && !interface.ip().is_unspecified()
    });
    interfaces.sort_by_cached_key(|interface| {
        (!interface.is_oper_up(), reachability(interface, routes), interface.ip().is_ipv6())
    });
    interfaces.iter().map(Interface::ip).collect()
}

fn reachability(interface: &Interface, routes: &str) -> Reachability {
    let name = format!("^{}", interface.name.to_lowercase());
    let name_matches = |parts: &str| parts.split_whitespace().any(|part| name.contains(part));
    let has_no_neighbours = match &interface.addr {
        IfAddr::V4(address) => address.prefixlen == 32,
        IfAddr::V6(address) => address.prefixlen == 128,
    };
    match default_route_metric(routes, &interface.name) {
        // A VPN often takes the default route, and the local network still reaches past it.
        _ if name_matches(TUNNEL_NAMES) => Reachability::Tunnel,
        Some(metric) => Reachability::DefaultRoute(metric),
        None if name_matches(INTERNAL_NAMES) => Reachability::Internal,
        None if has_no_neighbours => Reachability::Tunnel,
        None => Reachability::LocalNetwork,
    }
}

/// The lowest metric of an interface's default routes through a gateway, in Linux's table of routes.
fn default_route_metric(routes: &str, name: &str) -> Option<u32> {
    const ANY: &str = "00000000";
    let metric = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [interface, ANY, gateway, _, _, _, metric, ANY, ..] if interface == name && gateway != ANY => {
            metric.parse().ok()
        }
        _ => None,
    };
    routes.lines().filter_map(metric).min()
}

#[cfg(test)]
mod tests {
    use super::*;
    use if_addrs::{IfOperStatus, Ifv4Addr, Ifv6Addr};
    use std::net::{Ipv4Addr, Ipv6Addr};

    /// Parses `name=address/prefix`. A leading `!` marks an interface that is down.
    fn interface(text: &str) -> Interface {
        let (name, network) = text.trim_start_matches('!').split_once('=').unwrap();
        let (ip, prefix) = network.split_once('/').unwrap();
        let prefixlen = prefix.parse().unwrap();
        let addr = match ip.parse().unwrap() {
            IpAddr::V4(ip) => {
                IfAddr::V4(Ifv4Addr { ip, netmask: Ipv4Addr::UNSPECIFIED, prefixlen, broadcast: None })
            }
            IpAddr::V6(ip) => {
                IfAddr::V6(Ifv6Addr { ip, netmask: Ipv6Addr::UNSPECIFIED, prefixlen, broadcast: None })
            }
        };
        Interface {
            name: name.into(),
            addr,
            index: None,
            oper_status: if text.starts_with('!') { IfOperStatus::Unknown } else { IfOperStatus::Up },
            #[cfg(windows)]
            adapter_name: String::new(),
        }
    }

    /// Asserts that the last of `interfaces` ranks first, in whatever order they are listed.
    #[track_caller]
    fn check(interfaces: &[&str], default_routes: &[(&str, u32)]) {
        let mut routes = "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\n".to_owned();
        let mut interfaces: Vec<_> = interfaces.iter().copied().map(interface).collect();
        for Interface { name, .. } in &interfaces {
            routes += &format!("{name}\t0001A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\n");
        }
        for (name, metric) in default_routes {
            routes += &format!("{name}\t00000000\t0101A8C0\t0003\t0\t0\t{metric}\t00000000\t0\n");
        }
        let expected = interfaces.last().unwrap().ip();
        for _ in 0..interfaces.len() {
            assert_eq!(rank_addresses(interfaces.clone(), &routes)[0], expected);
            interfaces.rotate_left(1);
        }
    }

    #[test]
    fn the_network_of_the_default_route_comes_first() {
        check(&["lo=127.0.0.1/8", "mybridge=10.9.0.1/24", "wlp3s0=192.168.1.20/24"], &[("wlp3s0", 600)]);
        check(&["wlan0=192.168.1.21/24", "eth0=192.168.1.20/24"], &[("wlan0", 600), ("eth0", 100)]);
        check(&["eth1=10.0.0.2/16", "eth0=2001:db8::1/64", "eth0=203.0.113.7/32"], &[("eth0", 0)]);
        check(&["eth1=10.0.0.2/16", "br-lan=192.168.1.20/24"], &[("br-lan", 0)]);
    }

    #[test]
    fn containers_tunnels_and_dead_links_come_last() {
        check(&["docker0=172.17.0.1/16", "virbr0=192.168.122.1/24", "enp2s0=172.16.4.9/24"], &[]);
        check(&["tun0=10.8.0.6/24", "wlan0=192.168.1.20/24"], &[("tun0", 50), ("wlan0", 600)]);
        check(&["office=10.66.0.2/32", "tailscale0=100.64.0.3/32", "en0=10.0.0.5/24"], &[]);
        check(&["!eth0=192.168.7.2/24", "eth2=169.254.3.4/16", "wlan0=192.168.1.20/24"], &[("eth0", 100)]);
        check(&["vEthernet (WSL)=172.29.0.1/20", "Radmin VPN=26.1.2.3/8", "Wi-Fi=192.168.1.20/24"], &[]);
        check(&["docker0=172.17.0.1/16", "wg0=10.66.0.2/24"], &[]);
    }

    #[test]
    fn a_computer_on_no_network_has_no_address_to_give() {
        let interfaces = ["lo=127.0.0.1/8", "lo=::1/128", "eth0=fe80::1/64"].map(interface);
        assert_eq!(rank_addresses(interfaces.into(), ""), [] as [IpAddr; 0]);
    }
}
