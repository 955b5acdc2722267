def command() -> None:
    """Show the owner's link, which carries the owner's key."""
    from urllib.parse import urlencode

    from mantis.access.keys import Keys
    from mantis.storage.folder import data_folder
    from mantis.web.listening import USUAL_PORT, last_site
    from mantis.web.site import Site

    folder = data_folder()
    site = last_site(folder) or Site(USUAL_PORT)
    print(f"{site.best_url()}/?{urlencode({'key': Keys(folder).owner})}")
