"""Every remembered part of a page is drawn again, so any test finds a key that is too short."""

from scorer.web import remembered


def check_remembered_parts():
    install = remembered.install

    def install_and_check(app):
        install(app)
        recall = app.jinja_env.globals["remembered"]

        def checked(*key, caller):
            fresh = caller()
            assert recall(*key, caller=lambda: fresh) == fresh, f"{key[0]} rests on more"
            return fresh

        app.jinja_env.globals["remembered"] = checked

    remembered.install = install_and_check
