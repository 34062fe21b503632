"""A fight: blows, hits and foes, so that wounds are booked and treated gear wears off on time."""

from snubbe.games.wars import standing
from snubbe.games.wars.asking import (
    damage_fields,
    damage_from,
    mind_condition,
    mind_deal,
    pick_for,
)
from snubbe.games.wars.party import draw_hero, say, title_seat
from snubbe.games.wars.record import (
    DAMAGE_BONUS,
    DAMAGE_DICE,
    MOST_FOES,
    NAME_LETTERS,
    USUAL_LIFE,
    WOUNDS,
    add,
    hero_in_view,
    limits,
    seat_of,
)
from snubbe.games.wars.roll import claim_dice, plain_roll
from snubbe.games.wars.standing import find
from snubbe.games.wars.words import NAMES, beside, damage_words, short, shown_number
from snubbe.runner.flow import Flow
from snubbe.ui.book_foes import has_foes, pick_foe
from snubbe.ui.canvas import BODY_TOP, CENTRED, LINE, RIGHT_ALIGNED, WIDTH, Canvas
from snubbe.ui.faces import DIE_SIZE, draw_die
from snubbe.ui.forms import Field, form, signed, stepped
from snubbe.ui.menu import Row, pick
from snubbe.ui.names import distinct, pick_name
from snubbe.ui.packs import N_
from snubbe.ui.screen import DOWN, LEFT, RIGHT, UP, A, B, Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable

    from snubbe.games.wars.record_types import Foe, Hero, Record


_FOES_DRAWN = 4
_A_WOUND = (N_("A light wound"), N_("A serious wound"), N_("A heavy wound"), N_("A mortal wound"))
_DEEDS_LEFT = 23
_FOES_TOP = BODY_TOP + 2 * LINE + 2
_FOE_WIDTH = 61
_MOST_DICE_DRAWN = 3
_MARK_ROOM = 22


def play(flow: Flow, choice: str) -> "Awaitable[None]":
    return _keep_foes(flow) if choice == "foes" else _fight(flow, hero_in_view(flow.record))


async def _fight(flow: Flow, hero: "Hero") -> None:
    """One deed. The screen opens on `hero`, and again after the deed, until B closes it."""
    record: Record = flow.record
    view = record["view"]
    view["screen"] = "fight"
    answer = await flow.offer(field_screen, record, seat_of(record, hero))
    if answer is None:
        view["screen"] = ""
        return
    seat, key = answer
    if seat == len(record["heroes"]):
        await _keep_foes(flow)
        return
    view["hero"], hero = seat, record["heroes"][seat]
    record["in_fight"] = True
    if key == UP:
        await _strike(flow, hero)
    elif key == DOWN:
        await _take_hit(flow, hero)
    elif hero["condition"] == "dying":
        from snubbe.games.wars.moves.choose import tend_dying

        await tend_dying(flow, hero)
    else:
        await plain_roll(flow, hero)


def _foe_rows(flow: Flow, foes: "list[Foe]") -> list[Row]:
    return [Row(short(flow.ui, foe["name"], 96), str(foe["life"]), "foe") for foe in foes]


def _standing(record: "Record") -> "list[Foe]":
    return [foe for foe in record["foes"] if foe["life"]]


async def _roll_damage(
    flow: Flow, who: str, damage: list[int], armour: int
) -> tuple[list[int], int]:
    """The faces, and what gets through the armour."""
    dice, sides, bonus = damage
    faces = await flow.roll(lambda cup: [cup.roll(sides) for _ in range(dice)], who)
    harm = max(0, sum(faces) + bonus - armour)
    terms = "+".join(map(str, faces)) + (f" {bonus:+d}" if bonus else "")
    terms += f", {flow.ui.tr('Armour')} -{armour}" if armour else ""
    if terms != str(harm):
        flow.notes.append(f"{who}: {terms} = {harm}")
    return faces, harm


async def _strike(flow: Flow, hero: "Hero") -> None:
    ui, foes = flow.ui, _standing(flow.record)
    title = flow.title = hero["name"] + ": " + ui.tr("Strike")
    await mind_condition(flow, hero)
    if len(foes) > 1:
        foes = [foes[await flow.ask(pick, ui.tr("At whom?"), _foe_rows(flow, foes))]]
    is_sharp = bool(standing.find(hero, "sharp"))
    armour = max(0, foes[0].get("armour", 0) - is_sharp) if foes else 0
    faces: list[int] = []
    damage = 1
    if hero["damage"][DAMAGE_DICE]:
        claim_dice(flow, hero, "damage")
        faces, damage = await _roll_damage(flow, hero["name"], hero["damage"], armour)
        flow.title = f"{title}, {damage}"
    standing.use_gear(hero, "sharp")
    if foes:
        foe, was, rolled = foes[0], foes[0].copy(), damage
        foe["life"] = max(0, was["life"] - damage)
        damage = await flow.ask(blow_screen, hero, faces, damage, is_sharp, was, armour)
        foe["life"], flow.title = max(0, was["life"] - damage), f"{title}, {damage}"
        if faces and damage != rolled:
            flow.notes.append(ui.tr("Changed by hand: {0}→{1}", rolled, damage))
    elif faces or is_sharp:
        await flow.ask(blow_screen, hero, faces, damage, is_sharp)
    else:
        say(ui, ui.tr("Struck"))


async def _blow_taken(flow: Flow, hero: "Hero") -> str:
    """Rolls a foe's damage, if one with dice struck. Returns what to bear in mind for the wound."""
    ui = flow.ui
    armed = [foe for foe in _standing(flow.record) if "damage" in foe]
    if armed:
        rows = [
            Row(short(ui, foe["name"]), damage_words(ui, foe["damage"]), "foe") for foe in armed
        ]
        at = await flow.ask(pick, ui.tr("From whom?"), rows + [Row(ui.tr("Something else"))])
        if at < len(armed):
            armour = hero["armour"] + bool(standing.find(hero, "fitted"))
            claim_dice(flow, hero, "hit")
            faces, harm = await _roll_damage(flow, armed[at]["name"], armed[at]["damage"], armour)
            rolled = max(0, sum(faces) + armed[at]["damage"][DAMAGE_BONUS])
            return ui.tr("Damage {0}", f"{rolled}-{armour}={harm}" if armour else harm)
    return ui.tr("Armour") + " " + shown_number(hero, "armour")


async def _take_hit(flow: Flow, hero: "Hero") -> None:
    ui, note = flow.ui, await _blow_taken(flow, hero)
    rows = [Row(ui.tr(label), icon=wound) for label, wound in zip(_A_WOUND, WOUNDS)]
    rows.append(Row(ui.tr("No wound"), icon="armour"))
    at = await flow.ask(pick, beside(ui, hero["name"], note), rows, note=note, start=0)
    flow.title = hero["name"] + ": " + rows[at].label
    wound = WOUNDS[at] if at < len(WOUNDS) else None
    is_hurt, fitted = bool(wound), standing.find(hero, "fitted")
    if wound:
        add(hero, wound, 1)
    elif hero["deal"] == "broken" or (fitted and fitted.get("lasting") and "used" not in fitted):
        answers = [ui.tr("Not hurt"), ui.tr("Hurt, but no wound")]
        is_hurt = await flow.ask(pick_for, hero, "", answers) == 1
    standing.use_gear(hero, "fitted", is_hurt)
    if is_hurt:
        await mind_deal(flow, hero)
    if hero["condition"] == "dead":
        return
    if wound == "mortal":
        await _face_death(flow, hero)
    else:
        say(ui, ui.tr("Noted"))


async def _face_death(flow: Flow, hero: "Hero") -> None:
    ui = flow.ui
    rows = [ui.tr("Roll Live!"), ui.tr("Dying: roll later"), ui.tr("Not dying")]
    at = await flow.ask(pick_for, hero, "", rows, ui.tr("A mortal wound"))
    if at < 2:
        hero["condition"] = "dying"
    if at == 0:
        from snubbe.games.wars.moves.choose import make_move

        await make_move(flow, hero, "live")


async def _keep_foes(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    view, foes = record["view"], record["foes"]
    view["screen"] = "foes"
    choices = [("new", Row(ui.tr("New foe")))] if len(_standing(record)) < MOST_FOES else []
    first_foe = len(choices)
    choices += [("foe", row) for row in _foe_rows(flow, foes)]
    choices += [(key, Row(label)) for key, label in flow.history_rows()]
    choices.append(("end", Row(ui.tr("The fight is over"))))
    if first_foe and (flow.replaying or has_foes(flow.files)):  # last, so no other row moves
        choices.append(("book", Row(ui.tr("From a book"))))
    count = f"{len(_standing(record))}/{MOST_FOES}"
    at = await flow.offer(pick, ui.tr("Foes"), [row for _, row in choices], note=count, start=0)
    if at is None:
        view["screen"] = "fight"
        return
    chosen, row = choices[at]
    flow.follow(chosen)
    flow.title, record["in_fight"] = row.label, True
    if chosen == "new":
        await _add_foe(flow)
    elif chosen == "book":
        await _add_from_book(flow)
    elif chosen == "foe":
        foes[at - first_foe] = await _correct(flow, foes[at - first_foe])
    else:
        from snubbe.games.wars.report import show_changes, snapshot

        before = snapshot(record)
        standing.end_fight(record)
        view["screen"] = ""
        await show_changes(flow, before)


async def _add_foe(flow: Flow) -> None:
    ui = flow.ui
    record: Record = flow.record
    prepared, taken = record["prepared"], [foe["name"] for foe in _standing(record)]
    at = 0
    if prepared:
        rows = _foe_rows(flow, prepared) + [Row(ui.tr("Someone new"))]
        at = await flow.ask(pick, ui.tr("New foe"), rows)
    if at < len(prepared):
        foe = prepared[at].copy()
        foe["name"] = distinct(foe["name"], taken, NAME_LETTERS)
    else:
        stock = ui.tr("Goblin Orc Wolf Chief Shaman Troll").split()
        names = [distinct(name, taken, NAME_LETTERS) for name in stock]
        name = await flow.ask(pick_name, ui.tr("Name"), names, taken=taken, longest=NAME_LETTERS)
        foe = await _correct(flow, {"name": name, "life": USUAL_LIFE})
    record["foes"] = _standing(record) + [foe]  # the beaten give way


async def _add_from_book(flow: Flow) -> None:
    record: Record = flow.record
    name, life = (await flow.ask(pick_foe, flow.files))[:2]
    name = distinct(name, [foe["name"] for foe in _standing(record)], NAME_LETTERS)
    foe: Foe = {"name": name, "life": min(int(life) or USUAL_LIFE, limits("life")[1])}
    record["foes"] = _standing(record) + [await _correct(flow, foe)]


async def _correct(flow: Flow, old: "Foe") -> "Foe":
    ui = flow.ui
    fields = [
        Field(ui.tr("What it can take"), old["life"], *limits("life")),
        Field(ui.tr("Armour"), old.get("armour", 0), *limits("armour")),
    ]
    fields += damage_fields(ui, old.get("damage", [0, 6, 0]))
    values = await flow.ask(form, old["name"], fields, start=0)
    foe: Foe = {"name": old["name"], "life": values[0]}
    if values[1]:
        foe["armour"] = values[1]
    if values[2]:
        foe["damage"] = damage_from(values[2:])
    return foe


async def field_screen(ui: Ui, record: "Record", seat: int) -> list[int] | None:
    """The seat and the key that was pressed on it. The seat after the heroes' is the foes'."""
    canvas, heroes = ui.canvas, record["heroes"]
    seat = ui.recall([seat])[0]
    while True:
        if seat < len(heroes):
            _draw_deeds(ui, heroes[seat])
        else:
            title_seat(ui, ui.tr("Foes"), ui.tr("Fight"))
            canvas.paragraph(ui.tr("Add or correct foes, or end the fight."), 0, BODY_TOP)
            canvas.foot(ui.tr("back"), ui.tr("choose"))
        _draw_foes(canvas, record["foes"])
        if not record["foes"] and seat < len(heroes):
            canvas.paragraph(ui.tr("← → the other heroes, and then the foes"), 0, _FOES_TOP)
        key = await ui.key()
        if key == B:
            return None
        if key in (LEFT, RIGHT):
            seat = (seat + (1 if key == RIGHT else -1)) % (len(heroes) + 1)
        elif key == A or (seat < len(heroes) and not ui.repeats):
            return [seat, key]


def _draw_deeds(ui: Ui, hero: "Hero") -> None:
    canvas, condition = ui.canvas, hero["condition"]
    title_seat(ui, hero["name"], ui.tr("Fight" if condition == "well" else NAMES[condition]))
    canvas.foot(ui.tr("back"), ui.tr("Live!" if condition == "dying" else "roll"))
    draw_hero(canvas, hero, 0, BODY_TOP + 2)
    for key, badge, label, y in (
        (UP, "key_up", ui.tr("Strike"), BODY_TOP),
        (DOWN, "key_down", ui.tr("Take a hit"), BODY_TOP + LINE),
    ):
        canvas.sprite(badge, _DEEDS_LEFT, y)
        canvas.arrow_badges[key] = (_DEEDS_LEFT, y)
        canvas.text(label, _DEEDS_LEFT + 11, y)
    right = WIDTH
    if hero["damage"][DAMAGE_DICE]:
        right -= canvas.text(damage_words(ui, hero["damage"]), right, BODY_TOP, RIGHT_ALIGNED) + 3
    if find(hero, "sharp"):
        _draw_mark(canvas, "sharpen", "+1", right, BODY_TOP)
    _draw_mark(canvas, "armour", shown_number(hero, "armour"), WIDTH, BODY_TOP + LINE)


def _draw_mark(canvas: Canvas, icon: str, text: str, right: int, y: int) -> None:
    canvas.sprite(icon, right - canvas.text(text, right, y, RIGHT_ALIGNED) - 8, y + 1)


def _draw_foes(canvas: Canvas, foes: "list[Foe]") -> None:
    canvas.box(0, _FOES_TOP - 2, WIDTH, 1)
    if len(foes) > _FOES_DRAWN:
        foes = [foe for foe in foes if foe["life"]]
    if len(foes) > _FOES_DRAWN:
        canvas.text(f"+{len(foes) - _FOES_DRAWN + 1}…", WIDTH - _FOE_WIDTH, _FOES_TOP + LINE)
        foes = foes[: _FOES_DRAWN - 1]
    for at, foe in enumerate(foes):
        x, y = at % 2 * (WIDTH - _FOE_WIDTH), _FOES_TOP + at // 2 * LINE
        count = f" ♥{foe['life']}" if foe["life"] else ""
        name = canvas.shorten(foe["name"], _FOE_WIDTH - canvas.width(count) - 1)
        width = canvas.text(name + count, x, y)
        if not foe["life"]:
            canvas.box(x, y + 5, width, 1)


async def blow_screen(
    ui: Ui,
    hero: "Hero",
    faces: list[int],
    damage: int,
    is_sharp: bool,
    foe: "Foe | None" = None,
    armour: int = 0,
) -> int | None:
    """The damage, which can be changed if it comes off a foe's counter."""
    canvas, note = ui.canvas, ui.tr("+1 Piercing" if is_sharp else "Strike")
    _, sides, bonus = hero["damage"]
    damage = ui.recall(damage)
    ui.sound("hit")
    while True:
        canvas.title(beside(ui, hero["name"], note), note)
        canvas.foot(ui.tr("back"), ui.tr("go on"))
        if len(faces) > _MOST_DICE_DRAWN:
            canvas.paragraph(" ".join(map(str, faces)), 0, BODY_TOP, room=64)
        else:
            for at, face in enumerate(faces):
                draw_die(canvas, at * (DIE_SIZE + 1), BODY_TOP + 5, sides, face)
        if faces and bonus:
            canvas.text(signed(bonus), min(len(faces) * (DIE_SIZE + 1) + 2, 66), BODY_TOP + LINE)
        if faces or foe:
            x = 100 if faces else WIDTH // 2
            size = "big" if damage < 100 else "medium"
            half = canvas.big(str(damage), x, BODY_TOP + 2, CENTRED, size) // 2
        else:
            canvas.paragraph(ui.tr("This blow has +1 Piercing."), 0, BODY_TOP)
        if foe:
            canvas.text("‹", x - half - 5, BODY_TOP + LINE)
            canvas.text("›", x + half + 3, BODY_TOP + LINE)
            y, left = BODY_TOP + 3 * LINE + 1, f"{foe['life']}→{max(0, foe['life'] - damage)}"
            right = WIDTH - canvas.text(left, WIDTH, y, RIGHT_ALIGNED) - 8
            if armour:
                _draw_mark(canvas, "armour", f"-{armour}", right, y)
            canvas.text(short(ui, foe["name"], right - _MARK_ROOM), 0, y)
        key = await ui.key()
        if key in (A, B):
            return damage if key == A else None
        if foe:
            damage = stepped(ui, damage, -1 if key in (LEFT, DOWN) else 1, *limits("life"))
