"""Failures that the cook can do something about."""


class KitchenError(Exception):
    """Its message is one clear sentence, fit to be printed or spoken."""

    @property
    def spoken(self) -> str:
        return str(self)


class StoreError(KitchenError):
    """Its message names the store's file, which is a help in print and a jumble when spoken."""

    def __init__(self, advice: str, path: object) -> None:
        super().__init__(advice.format(store=f"store at {path}"))
        self._advice = advice

    @property
    def spoken(self) -> str:
        return self._advice.format(store="store")
