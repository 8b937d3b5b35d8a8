"""What Moulin does not offer. A program may import it, and set handlers on it, but a call raises."""

from __future__ import annotations

from typing import NoReturn

from .exception import NotOffered

# The old package's other managers, records and constants.
NAMES = """
    AchievementManager ApplicationManager ImageManager OverlayManager RelationshipManager StorageManager
    StoreManager VoiceManager Entitlement EntitlementType FileStat ImageDimensions ImageHandle ImageType
    InputMode InputModeType OAuth2Token Presence Relationship RelationshipType Sku SkuPrice SkuType Status
    UserAchievement
""".split()


class Unsupported:
    def __init__(self, what: str) -> None:
        self._what = what

    def __getattr__(self, name: str) -> Unsupported:
        if name.startswith("_"):
            raise AttributeError(name)
        return Unsupported(self._what)

    def __call__(self, *arguments: object, **keywords: object) -> NoReturn:
        raise NotOffered(self._what)
