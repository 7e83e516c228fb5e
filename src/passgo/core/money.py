"""Where a sign for money stands: M20, R$20, CHF 20, kr. 20, 20 zł and 20円."""

import unicodedata

_FOLLOWING = ("₽", "₴", "₸", "₫", "₾", "֏", "₼", "Kč", "Ft", "KM", "Lt", "TL")
_LEFT_TO_RIGHT = "\u200e"


def money_marks(symbol: str) -> tuple[str, str]:
    """What is written before an amount's digits, and what after."""
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in symbol):
        # The mark keeps a number that follows from changing places with the sign.
        return "", f" {symbol.rstrip('.')}{_LEFT_TO_RIGHT}"
    if symbol in _FOLLOWING:
        return "", f" {symbol}"
    if not symbol.rstrip(".")[-1:].isalpha() or (len(symbol) == 1 and symbol.isascii()):
        return symbol, ""
    if unicodedata.east_asian_width(symbol[0]) == "W":
        return "", symbol
    if symbol.isascii() and (symbol[0].isupper() or symbol.endswith(".")):
        return f"{symbol} ", ""
    # Its own full stop would double the one that ends a sentence.
    return "", f" {symbol.rstrip('.')}"
