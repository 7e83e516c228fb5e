"""Boxes in other scripts and currencies, and the slips that their files may have."""

import pytest

from passgo.cli.main import run
from passgo.cli.terminal.typed import find_space
from passgo.editions.problems import BadEdition
from passgo.hosting.amounts import read_amount
from passgo.words.phrases import money
from passgo.words.reminder import rules_reminder


@pytest.mark.parametrize(
    ("encoding", "name", "said"),
    [
        ("cp1251", "Житная ул.", "1251"),
        ("koi8_r", "Житная улица", "KOI8"),
        ("cp1250", "Ulica Długa", "1250"),
        ("cp1253", "Οδός Ερμού", "1253"),
        ("cp1255", "רחוב הרצל", "1255"),
        ("cp1256", "شارع النيل", "1256"),
        ("shift_jis", "銀座通り", "Shift-JIS"),
        ("gbk", "南京东路", "GBK"),
        ("euc_kr", "서울 명동", "EUC-KR"),
    ],
)
def test_old_encoding_is_refused_by_name(encoding, name, said, read):
    with pytest.raises(BadEdition, match=f"{said}.*UTF-8"):
        read(f'[board]\n1.name = "{name}"', "millionaire", encoding=encoding)


@pytest.mark.parametrize("name", ["Rødovrevej", "Schloßallee", "São João", "Champs-Élysées", "Þórsgata", "£5 Café"])
def test_western_file_still_opens(name, read):
    assert read(f'[board]\n1.name = "{name}"', "millionaire", encoding="cp1252").spaces[1].name == name


@pytest.mark.parametrize(
    "written", ["kr. 2,400", "2,400 zł", "€2.4k", "2,400 ₽", "R$2.4k", "CHF 2,400", "2,400円", "2,400 د.إ\u200e"]
)
def test_amount_reads_naturally_and_can_be_typed_back(written, read):
    symbol = written.replace("2,400", "").replace("2.4k", "").strip()
    edition = read(f'[money]\nsymbol = "{symbol}"', "millionaire")
    assert (money(edition, 2400), read_amount(edition, written)) == (written, 2400)


def test_accents_are_optional(read):
    edition = read("[board]\n1.name = 'Rødovre'\n3.name = 'Łódź'\n4.name = 'Straße'\n6.name = 'Мойка'", "millionaire")
    assert [find_space(edition, name) for name in ("rodovre", "lodz", "strasse", "моика")] == [1, 3, 4, 6]


def test_rules_use_the_boxs_own_name_for_jail(read):
    assert dict(rules_reminder(read("[board]\n8.name = 'Detox'", "millennials"))).keys() & {"Jail", "Detox"} == {
        "Detox"
    }


def test_check_warns_of_slips_with_the_line_to_write(box, capsys):
    path = box("[chips]\n1 = 64\n[board]\n5.name = 'Bike Share'\n7.name = 'Chance'", "millennials")
    assert run(["edition", "check", str(path), "--games", "0"]) == 0
    lines = {line.strip() for line in capsys.readouterr().out.splitlines()}
    assert {'5 = { kind = "bike-share" }', '7 = { deck = "chance" }', 'replace = ["chips"]'} <= lines
