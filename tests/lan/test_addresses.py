import pytest

from spyhost.lan import network
from spyhost.lan.adapters import Adapter, read_adapters
from spyhost.lan.addresses import rank

HYPER_V = "Hyper-V Virtual Ethernet Adapter"

REAL = [
    # Linux
    Adapter("wlp3s0", "192.168.1.20"),
    Adapter("wlan0", "172.20.10.2"),  # On an iPhone's hotspot.
    Adapter("wlan0", "172.17.4.9"),  # A network that happens to use Docker's range.
    Adapter("wlan0", "100.72.3.9"),  # A hall of residence that happens to use Tailscale's.
    Adapter("wlan0", "131.111.5.9"),  # A university with public addresses.
    Adapter("enx00e04c680001", "10.0.0.5"),
    Adapter("eth0", "172.17.0.2"),
    Adapter("br0", "192.168.1.20"),
    Adapter("mynic", "192.168.1.20"),
    # macOS
    Adapter("en0", "192.168.0.14"),
    Adapter("bridge100", "192.168.2.1"),
    # Windows
    Adapter("Wi-Fi", "192.168.1.20", "Intel(R) Wi-Fi 6 AX201 160MHz"),
    Adapter("WLAN", "192.168.178.31", "Realtek RTL8822CE 802.11ac PCIe Adapter"),
    Adapter("以太网", "192.168.31.7", "Realtek PCIe GbE Family Controller"),
    Adapter("Ethernet", "10.1.2.3", "vmxnet3 Ethernet Adapter"),
    Adapter("vEthernet (External)", "192.168.1.20", HYPER_V),
    Adapter("Local Area Connection* 2", "192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter"),
]

DECOYS = [
    # Linux
    Adapter("docker0", "172.17.0.1"),
    Adapter("br-3f9a1c0de2b7", "192.168.16.1"),
    Adapter("br-shop", "172.19.0.1"),
    Adapter("virbr0", "192.168.122.1"),
    Adapter("lxdbr0", "10.158.4.1"),
    Adapter("podman0", "10.88.0.1"),
    Adapter("cni0", "10.42.0.1"),
    Adapter("vboxnet0", "192.168.57.1"),
    Adapter("vmnet8", "192.168.203.1"),
    Adapter("lo", "10.255.255.254"),  # Inside WSL.
    Adapter("tun0", "10.8.0.6"),
    Adapter("wg0", "10.6.0.2"),
    Adapter("office", "10.6.0.3", point_to_point=True),
    Adapter("tailscale0", "100.101.102.103"),
    Adapter("ztks5abcde", "10.147.17.4"),
    Adapter("wwan0", "10.64.12.7"),
    Adapter("enp2s0", "169.254.8.8"),
    # macOS
    Adapter("utun4", "100.101.102.104"),
    Adapter("ipsec0", "10.20.0.4"),
    Adapter("bridge100", "192.168.64.1"),
    Adapter("bridge101", "10.211.55.2"),
    Adapter("en0", "192.0.0.2"),  # On a hotspot that has only IPv6.
    # Windows
    Adapter("vEthernet (WSL (Hyper-V firewall))", "172.29.96.1", HYPER_V),
    Adapter("vEthernet (Default Switch)", "192.168.224.1", HYPER_V),
    Adapter("vEthernet (Standardswitch)", "172.22.48.1", HYPER_V),
    Adapter("Ethernet 2", "192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
    Adapter("VMware Network Adapter VMnet1", "192.168.88.1", "VMware Virtual Ethernet Adapter"),
    Adapter("Ethernet 3", "10.8.0.7", "TAP-Windows Adapter V9"),
    Adapter("Ethernet 4", "10.30.0.7", "Cisco AnyConnect Virtual Miniport Adapter"),
    Adapter("Ethernet 5", "10.40.0.7", "PANGP Virtual Ethernet Adapter Secure"),
    Adapter("home", "10.6.0.4", "WireGuard Tunnel"),
    Adapter("Tailscale", "100.101.102.105", "Tailscale Tunnel"),
    Adapter("Meta", "198.18.0.1"),
    Adapter("Bluetooth Network Connection", "169.254.31.2", "Bluetooth Device"),
]


def describe(adapter):
    return f"{adapter.name} {adapter.ip}"


def ranked(*adapters):
    return [address.ip for address in rank(adapters)]


@pytest.mark.parametrize("real", REAL, ids=describe)
def test_a_real_adapter_beats_every_decoy(real):
    best = rank([*DECOYS, real])[0]
    assert (best.ip, best.adapter) == (real.ip, real.name)
    assert best.kind.reaches_guests


@pytest.mark.parametrize("decoy", DECOYS, ids=describe)
def test_a_decoy_is_listed_but_is_no_network(decoy):
    [address] = rank([decoy])
    assert not address.kind.reaches_guests


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (Adapter("wlan0", "10.42.0.1"), Adapter("eth0", "192.168.1.20")),
        (Adapter("en5", "192.168.1.20"), Adapter("bridge100", "192.168.2.1")),
        (Adapter("Wi-Fi", "10.0.0.5"), Adapter("Local Area Connection* 2", "192.168.137.1")),
        (Adapter("wlan0", "192.168.1.21"), Adapter("eth0", "192.168.1.20")),
        (Adapter("eth0", "192.168.1.20"), Adapter("wlan0", "131.111.5.9")),
        (Adapter("eth0", "192.168.1.20"), Adapter("br0", "192.168.5.1")),
        (Adapter("tun0", "10.8.0.6"), Adapter("docker0", "172.17.0.1")),
    ],
    ids=describe,
)
def test_the_likelier_of_two_comes_first(better, worse):
    assert ranked(worse, better) == [better.ip, worse.ip]


def test_equals_keep_the_order_of_the_system():
    assert ranked(Adapter("en0", "10.0.0.9"), Adapter("en7", "10.0.0.1"))[0] == "10.0.0.9"


def test_loopback_ipv6_and_disconnected_adapters_do_not_count():
    assert not ranked(
        Adapter("lo", "127.0.0.1"),
        Adapter("wlan0", "fe80::1"),
        Adapter("wlan0", "0.0.0.0"),
        Adapter("eth0", "192.168.1.20", connected=False),
    )


def test_an_address_on_two_adapters_is_listed_once():
    [address] = rank([Adapter("br0", "10.0.0.5"), Adapter("eth0", "10.0.0.5")])
    assert address.adapter == "eth0"


def test_this_computer_has_a_working_loopback_that_is_not_listed():
    assert any(each.ip == "127.0.0.1" and each.connected for each in read_adapters())
    assert "127.0.0.1" not in [address.ip for address in rank(read_adapters())]


def test_a_system_that_will_not_list_has_no_addresses(monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(network, "read_adapters", refuse)
    assert network.Network("0.0.0.0", 8765, None, mdns=False).snapshot().choices == ()
