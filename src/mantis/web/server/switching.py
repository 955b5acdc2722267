"""A server that can trade its listening socket for another on the same port, while its games go on."""

import asyncio
from typing import Any

import uvicorn

from mantis.rooms.refusals import NotNow
from mantis.web.server.listening import BACKLOG, listen, note_site, reason_of
from mantis.web.server.site import Site, is_loopback
from mantis.words.messages.tables import Access


class SwitchingServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site) -> None:
        super().__init__(config)
        self._site, self._switching = site, asyncio.Lock()

    async def set_lan(self, lan: bool) -> None:
        """While it is off nothing listens on the network, so no firewall asks until phones are wanted."""
        async with self._switching:
            if lan == self._site.lan:
                return
            # One port cannot be listened to on loopback and on every address at once.
            self.servers.pop().close()
            try:
                await self._listen(lan)
            except OSError as error:
                await self._listen(False)
                raise NotNow(
                    Access.cannot_listen(port=str(self._site.port), reason=reason_of(error))
                ) from None
            if not lan:
                self._drop_phones()
            await asyncio.to_thread(note_site, self._site)

    async def _listen(self, lan: bool) -> None:
        listener, loop = listen(self._site.port, lan), asyncio.get_running_loop()
        self.servers.append(await loop.create_server(self._protocol, sock=listener, backlog=BACKLOG))
        self._site.lan = lan

    def _protocol(self) -> Any:
        protocol: Any = self.config.http_protocol_class
        return protocol(config=self.config, server_state=self.server_state, app_state=self.lifespan.state)

    def _drop_phones(self) -> None:
        for connection in list(self.server_state.connections):
            peer = connection.transport.get_extra_info("peername")
            if not (peer and is_loopback(peer[0])):
                connection.transport.abort()
