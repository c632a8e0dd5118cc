"""A LAN of simulated computers: network namespaces with no route to anywhere else."""

import ctypes
import json
import os
import secrets
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.waiting import wait_until

CLONE_NEWNET = 0x40000000
PHONE_IP = "10.77.0.100"


def why_unavailable():
    if sys.platform != "linux" or os.geteuid() != 0:
        return "network namespaces need Linux and root"
    if not (shutil.which("ip") and shutil.which("dig")):
        return "needs the ip and dig commands (Debian: iproute2, bind9-dnsutils)"
    return None


class Computer:
    def __init__(self):
        self.namespace = f"spyhost-test-{secrets.token_hex(6)}"
        subprocess.run(["ip", "netns", "add", self.namespace], check=True)

    def remove(self):
        subprocess.run(["ip", "netns", "delete", self.namespace], check=True)

    def ip(self, *commands):
        """Runs `ip` commands one straight after the other, and returns their JSON output."""
        return subprocess.run(
            ["ip", "-n", self.namespace, "-json", "-batch", "-"],
            input="\n".join(commands),
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout

    def command(self, *arguments):
        return ["ip", "netns", "exec", self.namespace, *arguments]

    def call(self, function, *arguments, **keywords):
        """Calls a function on this computer. The sockets and threads that it makes stay there."""

        def inside():
            with Path("/run/netns", self.namespace).open("rb") as handle:
                if ctypes.CDLL(None, use_errno=True).setns(handle.fileno(), CLONE_NEWNET):
                    raise OSError(ctypes.get_errno(), "cannot enter the namespace")
            return function(*arguments, **keywords)

        with ThreadPoolExecutor(1) as thread:
            return thread.submit(inside).result()

    def wait_for_link(self, adapter, state="UP"):
        wait_until(lambda: json.loads(self.ip(f"link show {adapter}"))[0]["operstate"] == state)

    def add_decoy(self, adapter, ip):
        """A working adapter that leads nowhere."""
        self.ip(
            f"link add {adapter} type veth peer name x{adapter}",
            f"address add {ip}/24 dev {adapter}",
            f"link set x{adapter} up",
            f"link set {adapter} up",
        )
        self.wait_for_link(adapter)

    def set_address(self, ip, adapter="wlan0"):
        self.ip(f"address flush dev {adapter}", f"address add {ip}/24 dev {adapter}")

    def resolve(self, name, asking, record="A"):
        """What dig, which shares no code with the server, hears from a computer's mDNS."""
        dig = ["dig", "-r", "+short", "+time=1", "+tries=1", "-p", "5353"]
        done = subprocess.run(
            self.command(*dig, f"@{asking}", name, record), capture_output=True, text=True
        )
        return done.stdout.splitlines() if done.returncode == 0 else []


class Lan:
    """One phone, which also holds the switch that stands in for the Wi-Fi."""

    def __init__(self, cleanup):
        self._cleanup = cleanup
        self._ports = {}
        self.phone = self.computer()
        self.phone.ip(
            "link add wifi type bridge mcast_snooping 0",
            f"address add {PHONE_IP}/24 dev wifi",
            "link set wifi up",
        )

    def computer(self):
        computer = Computer()
        self._cleanup.callback(computer.remove)
        computer.ip("link set lo up")
        return computer

    def laptop(self, ip):
        laptop = self.computer()
        self.connect(laptop, ip)
        return laptop

    def connect(self, laptop, ip, adapter="wlan0"):
        port = self._ports[laptop] = f"port{secrets.token_hex(4)}"
        laptop.ip(
            f"link add {adapter} type veth peer name {port} netns {self.phone.namespace}",
            f"address add {ip}/24 dev {adapter}",
            f"link set {adapter} up",
        )
        self.phone.ip(f"link set {port} master wifi up")
        laptop.wait_for_link(adapter)
        self.phone.wait_for_link(port)
        self.phone.wait_for_link("wifi")

    def lose_signal(self, laptop):
        """The laptop keeps its address and loses its carrier."""
        self.phone.ip(f"link set {self._ports[laptop]} down")

    def isolate(self, laptop):
        """The laptop notices nothing, but hears nobody."""
        self.phone.ip(f"link set {self._ports[laptop]} nomaster")

    def end_isolation(self, laptop):
        self.phone.ip(f"link set {self._ports[laptop]} master wifi")
