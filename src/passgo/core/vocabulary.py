"""The card effects that every game has, by the `do` that names them in an edition file."""

from typing import Final

from passgo.core import contests, effects, property_effects, targets
from passgo.core.effects import Effect

EFFECTS: Final[dict[str, type[Effect]]] = {
    "collect": effects.Collect,
    "pay": effects.Pay,
    "collect-each": effects.CollectEach,
    "pay-each": effects.PayEach,
    "collect-one": effects.CollectOne,
    "pay-one": effects.PayOne,
    "collect-per-property": property_effects.CollectPerProperty,
    "pay-per-property": property_effects.PayPerProperty,
    "gamble": effects.Gamble,
    "contest-collect": contests.ContestCollect,
    "contest-pay": contests.ContestPay,
    "lose-property": property_effects.LoseProperty,
    "swap-property": property_effects.SwapProperty,
    "miss-turn": effects.MissTurn,
    "extra-turn": effects.ExtraTurn,
    "nothing": effects.Nothing,
    "forward": effects.Forward,
    "back": effects.Back,
    "advance-to": effects.AdvanceTo,
    "next-unowned": effects.NextUnowned,
    "next-in-colour": effects.NextInColour,
    "go-anywhere": effects.GoAnywhere,
    "go-to-jail": effects.GoToJail,
    "swap-places": targets.SwapPlaces,
}
