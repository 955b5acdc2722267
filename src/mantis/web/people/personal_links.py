"""The link that carries a person to another device. Its secret follows a #, and so is in no server's log."""

from fastapi import Request, Response

from mantis.access import grants
from mantis.access.grants import IS_LINK, SELF
from mantis.access.secrecy import digest
from mantis.core.errors import MantisError
from mantis.people import store
from mantis.rooms.refusals import NotAllowed
from mantis.web.access.asker import asker_of
from mantis.web.people.me import Meant, Present, Typed, go
from mantis.web.server.services import services
from mantis.web.shared.errors import status_of
from mantis.web.shared.invitations import address_to_share
from mantis.web.shared.qr import qr_drawing
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.web.tables.filing import LEAVES_ERRANDS
from mantis.words.messages.people import Me

router = page_router("/me")


@router.get("/link")
def my_link(request: Request, person: Present) -> Response:
    shared = services(request)
    with shared.database.writing() as db:
        links = grants.find(db, IS_LINK, role=SELF, person=person.id)
        salt = (links and links[0].salt) or grants.new_link(db, SELF, person=person.id)
        grants.give(db, SELF, person=person.id, salt=salt, proof=digest(secret := shared.keys.of_link(salt)))
    site = address_to_share(request)
    link = f"{site or shared.site.local_url}{request.scope.get('root_path', '')}/me/welcome#{secret}"
    return render(
        request, "people/link.html", person=person, link=link, qr=qr_drawing(link) if site else None
    )


@router.post("/link", dependencies=[LEAVES_ERRANDS])
def replace_my_link(request: Request, person: Meant) -> Response:
    with services(request).database.writing() as db:
        store.shut_out(db, person.id, but=[asker_of(request).session])
        store.bring(db, asker_of(request).session, person.id)
    return go(request, "/me/link?replaced")


@router.get("/welcome")
def welcome(request: Request) -> Response:
    return render(request, "people/welcome.html")


@router.post("/welcome")
def open_link(request: Request, secret: Typed = "") -> Response:
    try:
        take_link(request, secret)
    except MantisError as error:
        return render(request, "people/welcome.html", status_code=status_of(error), error=error)
    return go(request, "/me?welcome")


def take_link(request: Request, secret: str) -> None:
    shared = services(request)
    shared.key_guesses.check(request)
    with shared.database.writing() as db:
        links = grants.find(db, IS_LINK, role=SELF, proof=digest(secret.strip()))
        if (person := store.get(db, links[0].person if links else None)) is None:
            shared.key_guesses.wrong(request, secret)
            raise NotAllowed(Me.bad_link())
        store.welcome(db, asker_of(request).session, person)
