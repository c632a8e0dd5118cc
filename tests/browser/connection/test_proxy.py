"""`--public-url` behind a real nginx with TLS, on loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tests.browser.support.people import Guest, Host
from tests.browser.support.short_game import play_to_a_win
from tests.support.room import Room
from tests.support.servers import INSECURE_HOST, Command, free_port
from tests.support.waiting import PATIENCE, wait_until

NGINX = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl"
)

LOCATION = """
location {prefix}/ {{
    proxy_pass http://127.0.0.1:{port}/;
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection "upgrade";
    proxy_set_header X-Forwarded-For $remote_addr;
}}"""
CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        {location}
    }}
}}"""


@contextmanager
def nginx(folder, port, location):
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
        f" -subj /CN={INSECURE_HOST} -keyout key.pem -out certificate.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    configuration = CONFIGURATION.format(port=port, location=location)
    (folder / "nginx.conf").write_text(configuration, encoding="utf-8")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:

        def is_listening():
            assert process.poll() is None, "nginx did not start"
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        try:
            wait_until(is_listening, "nginx")
            yield
        finally:
            process.terminate()
            process.wait(PATIENCE)


@pytest.mark.parametrize("prefix", ["", "/games/spy"], ids=["root", "prefix"])
def test_distant_friends_play_from_the_link(offline_devices, tmp_path, prefix):
    port, trusting = free_port(), {"ignore_https_errors": True}
    base = f"https://{INSECURE_HOST}:{port}{prefix}"
    with (
        Command("--public-url", base) as server,
        nginx(tmp_path, port, LOCATION.format(prefix=prefix, port=server.port)),
        Room(server) as room,
    ):
        host = Host(offline_devices.laptop(f"{base}/host#{server.key}", **trusting))
        assert host.scans() == [server.join_url] == [f"{base}/{server.code}"]
        ana = Guest.joins(offline_devices, server.join_url, "Ana", **trusting)
        play_to_a_win(room, host, [ana])

        ana.page.goto(f"{base}/")
        ana.sees("The civilians win!")
        assert ana.page.url == server.join_url
        ana.tap("How to play")
        ana.sees("Give one clue each")

        offline_devices.close()
        log = tmp_path / "access.log"
        used = f'{prefix}/ws HTTP/1.1" 101'
        wait_until(lambda: used in log.read_text(encoding="utf-8"), used)
        assert '" 404 ' not in log.read_text(encoding="utf-8")
        assert server.errors == ""
