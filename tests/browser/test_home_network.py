"""A phone on another host joins as people do: by the QR code on the computer's screen, over plain HTTP."""

import io
import shlex
import socket
from contextlib import ExitStack

import httpx
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness import PHONE, Device, find_chromium
from tests.browser.hosts import new_host, on_host, program, wire
from tests.browser.playing import choose, sit_down, tap_own_tank, wait_for_turn
from tests.server import Server, auth

pytestmark = pytest.mark.slow
COMPUTER, HANDSET = "192.168.77.1", "192.168.77.2"


def can_connect(host, server):
    with on_host(host), socket.socket() as phone:
        return phone.connect_ex((COMPUTER, server.port)) == 0


def test_a_phone_on_another_host_joins_by_the_qr_code(browser, data_folder, tmp_path):
    with ExitStack() as stack:

        def chromium_on(host, size):
            chromium = find_chromium() or browser.browser_type.executable_path
            launcher = tmp_path / host
            command = shlex.join([program("ip"), "netns", "exec", host, chromium])
            launcher.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            launcher.chmod(0o700)
            launched = browser.browser_type.launch(executable_path=launcher, args=["--no-proxy-server"])
            stack.callback(launched.close)
            return Device(launched, size)

        computer, handset = stack.enter_context(new_host()), stack.enter_context(new_host())
        wire({computer: COMPUTER, handset: HANDSET})
        with on_host(computer):
            server = stack.enter_context(Server(data_folder))
        devices = [chromium_on(computer, (1280, 720)), chromium_on(handset, PHONE)]
        ana, ben = (each.page for each in devices)

        ana.goto(server.owner_link)
        ana.click("text=Game night")
        ana.wait_for_selector("#lobby >> text=Let phones join")
        assert not can_connect(handset, server)
        ana.click("#lobby >> text=Let phones join")
        expect(ana.locator("#lobby .qr")).to_be_in_viewport()
        (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(ana.screenshot())))
        assert scanned.text == f"http://{COMPUTER}:{server.port}/t/{ana.inner_text('#lobby .big-code')}"
        ben.goto(scanned.text)
        assert ben.evaluate("isSecureContext") is False
        for page, name in ((ana, "Ana"), (ben, "Ben")):
            sit_down(page, name)
            expect(ana.locator("#lobby-seats")).to_contain_text(name)
        # Otherwise it is drawn by lot.
        choose(ana, "first", "0")
        expect(ben.locator("#menu [name=first]")).to_have_value("0")
        ana.click("#start")
        for page in (ana, ben):
            wait_for_turn(page, 0)
        for turn, (mover, other) in enumerate([(ana, ben), (ben, ana)], 1):
            tap_own_tank(mover)
            wait_for_turn(other, turn)
        assert [error for each in devices for error in each.errors] == []

        # Not even the owner's key works the switch from a phone.
        with on_host(handset):
            address = f"http://{COMPUTER}:{server.port}/household/phones"
            refusal = httpx.post(address, data={"on": False}, headers=auth(server.key), trust_env=False)
        assert refusal.status_code == 403

        household = ana.context.new_page()
        household.set_viewport_size({"width": 320, "height": 640})
        household.goto(f"{server.url}/household")
        household.click("text=Disconnect all phones")
        expect(ben.locator("#offline")).to_be_visible()
        assert not can_connect(handset, server)
        expect(ana.locator("#offline")).to_be_hidden()
        household.click("text=Let phones join")
        expect(ben.locator("#offline")).to_be_hidden(timeout=30_000)
        tap_own_tank(ana)
        wait_for_turn(ben, 3)
