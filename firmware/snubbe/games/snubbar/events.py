"""What can happen to a snubbe that explores, besides monsters and the pedlar."""

from snubbe.games.snubbar import tables as t
from snubbe.games.snubbar.tables import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

EVENT_COUNT = 44


class Event:
    """Ends `well` on `odds` faces of a d6, or always with the right `skill` or `item`; else `ill`.

    An ending is a text and its effects, such as "gold+4 life-1". Besides the snubbe's own values
    there are `item+N` and `skill+N`, and a random `weapon`, `armour`, `trinket`, `combat` or
    `useless`. With `ask`, a text and a label for A, the player may walk on instead.
    """

    def __init__(
        self,
        prop: str,
        well: "tuple[str, str]",
        ill: "tuple[str, str] | None" = None,
        *,
        ask: "tuple[str, str] | None" = None,
        odds: int = 0,
        skill: int = -1,
        item: int = -1,
        price: int = 0,
    ) -> None:
        self.prop, self.well, self.ill, self.ask = prop, well, ill, ask
        self.odds, self.skill, self.item, self.price = odds, skill, item, price


def all_events() -> "Iterator[Event]":
    """Made one at a time: kept as a table they would take 7 KB of the heap."""
    # Good luck
    yield Event("coins", (N_("A coin! And next to it, its whole family."), "gold+6"))
    yield Event("bush", (N_("Wild strawberries. I leave none for science."), "hungry-6 life+1"))
    yield Event("tree", (N_("I sit under a tree for a moment. A long moment."), "tired-8"))
    yield Event("sign", (N_("The sign says: You are here. How did it know?"), "xp+3"))
    yield Event("pond", (N_("A hot spring! I soak until I wrinkle."), "life+6 tired-4"))
    yield Event("bird", (N_("A magpie drops something shiny and flies off."), "trinket"))
    yield Event("rock", (N_("I climb a hill. Behind it is another hill."), "xp+4 tired+1"))
    yield Event("hut", (N_("A granny calls me skinny and feeds me waffles."), "hungry-12"))
    yield Event("dummy", (N_("A scarecrow lends me its outfit. It did not say no."), "armour"))
    yield Event("cloud", (N_("That cloud looks just like me. Handsome."), "bored-8"))
    yield Event("bones", (N_("An old hero lies here. He is done with his weapon."), "weapon"))
    # Bad luck
    yield Event("cloud", (N_("It rains. Only on me, as far as I can tell."), "tired+3"))
    yield Event("rock", (N_("I kick a stone. The stone wins."), "life-1"))
    yield Event("sign", (N_("I follow my own tracks for an hour."), "bored+6 tired+1"))
    yield Event("bush", (N_("Nettles. I check twice. Yes, nettles."), "life-2"))
    yield Event("bird", (N_("A gull takes my lunch and laughs."), "hungry+5"))
    yield Event("person", (N_("A man tells me all about turnips. All of it."), "bored+8 xp+1"))
    # Luck that the right skill or item turns
    yield Event(
        "person",
        (N_("A thief tries my purse, and goes off sulking."), "xp+4"),
        (N_("A stranger hugs me. How nice! Where is my gold?"), "gold-6"),
        odds=1,
        item=t.PADLOCK,
    )
    yield Event(
        "tree",
        (N_("A tree lies over the road. I sell it as firewood."), "gold+9"),
        (N_("A tree lies over the road. If only I had an axe."), "tired+2"),
        item=t.AXE,
    )
    yield Event(
        "pond",
        (N_("I spear a fish on the first try. Lunch!"), "hungry-10 xp+3"),
        (N_("The fish stick out their tongues. Oh, for a spear."), "hungry+2"),
        item=t.SPEAR,
    )
    yield Event(
        "tree",
        (N_("I club a tree, and it rains nuts."), "hungry-8 xp+3"),
        (N_("The nuts are too hard. A club would crack them."), "life-1"),
        item=t.CLUB,
    )
    yield Event(
        "bird",
        (N_("I whistle, and a bird shows me where it banks."), "gold+10"),
        (N_("A bird teaches me its one song."), f"skill+{t.WHISTLING}"),
        skill=t.WHISTLING,
    )
    yield Event(
        "rock",
        (N_("I yodel. The echo asks for more."), "xp+10 bored-8"),
        (N_("I shout hello. The echo corrects my grammar."), "xp+1"),
        skill=t.YODELLING,
    )
    yield Event(
        "hut",
        (N_("A cold night. I knit myself a tent."), "xp+6 tired-6"),
        (N_("A cold night. I wish I could knit."), "tired+4"),
        skill=t.KNITTING,
    )
    yield Event(
        "person",
        (N_("A baby cries. I wiggle my ears. Its dad pays me."), "gold+10"),
        (N_("A baby sees my face and starts to cry."), "bored+2"),
        skill=t.EAR_WIGGLING,
    )
    yield Event(
        "pond",
        (N_("The ducks make my rubber duck their king."), "xp+12 gold+8"),
        (N_("One of the ducks is very quiet. I take it along."), f"item+{t.DUCK}"),
        item=t.DUCK,
    )
    yield Event(
        "hut",
        (N_("A wizard has the other sock! He weeps, and pays."), f"gold+25 item-{t.SOCK}"),
        (N_("The wind hands me a sock. Still warm."), f"item+{t.SOCK}"),
        item=t.SOCK,
    )
    # Choices
    yield Event(
        "chest",
        (N_("It is full of gold! Well, the bottom is."), "gold+14"),
        (N_("It has teeth. Why does it have teeth?"), "life-3"),
        ask=(N_("A chest, all alone in the woods. It is drooling."), N_("open")),
        odds=3,
    )
    yield Event(
        "cave",
        (N_("Deep inside, something glitters."), f"item+{t.GEM} xp+4"),
        (N_("I find the roof with my head. A lantern would help."), "life-2"),
        ask=(N_("A cave. It is very dark in there."), N_("go in")),
        odds=1,
        item=t.LANTERN,
    )
    yield Event(
        "well",
        (N_("The bottom is paved with other people's wishes."), "gold+16"),
        (N_("I get down very quickly. Next time, a rope."), "life-3"),
        ask=(N_("Something shines deep in a dry well."), N_("climb")),
        odds=2,
        item=t.ROPE,
    )
    yield Event(
        "well",
        (N_("The well burps, and throws something back."), "trinket"),
        (N_("Plop. I wish I had my coins back."), ""),
        ask=(N_("A wishing well. No refunds."), N_("wish")),
        odds=3,
        price=3,
    )
    yield Event(
        "mushroom",
        (N_("I can hear colours! I feel wonderful."), "life+8 xp+6"),
        (N_("My tongue turns blue and goes to sleep."), "life-2 tired+3"),
        ask=(N_("A spotted mushroom. It hums a little."), N_("taste")),
        odds=3,
    )
    yield Event(
        "pond",
        (N_("On the far side somebody has left their things."), "armour xp+3"),
        (N_("So I cannot swim. Good to know."), "life-2 tired+3"),
        ask=(N_("A river, and no bridge."), N_("swim")),
        odds=2,
        skill=t.SWIMMING,
    )
    yield Event(
        "tree",
        (N_("Honey up to my elbows!"), "hungry-15 life+3"),
        (N_("The bees are at home. All of them."), "life-3"),
        ask=(N_("A beehive, high up in a tree."), N_("climb")),
        odds=3,
        skill=t.ACROBATICS,
    )
    yield Event(
        "rock",
        (N_("It comes out! Am I a king now?"), f"item+{t.SWORD} xp+5"),
        (N_("Something goes crack. It is not the stone."), "life-1 tired+3"),
        ask=(N_("A sword is stuck in a stone."), N_("pull")),
        odds=2,
    )
    yield Event(
        "person",
        (N_("The crowd throws money!"), "gold+12 xp+3"),
        (N_("The crowd throws turnips. I keep them."), "life-1 hungry-5"),
        ask=(N_("The fair needs a juggler."), N_("try")),
        odds=1,
        skill=t.JUGGLING,
    )
    yield Event(
        "notes",
        (N_("I dance backwards. They have never seen the like."), "xp+12 bored-10"),
        (N_("I step on eleven elves."), "life-1 bored-5"),
        ask=(N_("Elves are dancing in the moonlight."), N_("dance")),
        odds=2,
        skill=t.MOONWALK,
    )
    yield Event(
        "person",
        (N_("It is under the middle cup! He looks surprised."), "gold+14"),
        (N_("It is under none of the cups. How odd."), ""),
        ask=(N_("Find the pea, says a man with three cups."), N_("bet")),
        odds=2,
        price=5,
    )
    yield Event(
        "hut",
        (N_("She throws me about until I get the idea."), "combat xp+4"),
        ask=(N_("An old master gives lessons. She looks so frail."), N_("pay")),
        price=60,
    )
    yield Event(
        "person",
        (N_("It takes all day, and is of no use at all."), "useless xp+4"),
        ask=(N_("A hermit offers to teach me his life's work."), N_("listen")),
    )
    yield Event(
        "hut",
        (N_("Feather beds and a bath. I am a new snubbe."), "life+30 tired-20 hungry-20 xp+6"),
        ask=(N_("An inn! It smells of bread and soap."), N_("pay")),
        price=8,
    )
    yield Event(
        "person",
        (N_("He is a prince in disguise, and gives me a present."), "armour xp+6"),
        (N_("He thanks me. I feel warm inside."), "xp+8"),
        ask=(N_("A beggar holds out his hat."), N_("give")),
        odds=2,
        price=4,
    )
    yield Event(
        "pond",
        (N_("It turns into a richer frog."), "gold+12"),
        (N_("It stays a frog, and tells everyone."), "bored-4"),
        ask=(N_("A frog in a crown puckers up."), N_("kiss")),
        odds=3,
    )
    yield Event(
        "sign",
        (N_("I ask so many questions that I get a diploma."), "xp+30"),
        ask=(N_("Guided tour of the castle. Dungeon included."), N_("pay")),
        price=25,
    )


def event_number(at: int) -> Event:
    events = all_events()
    for _ in range(at):
        next(events)
    return next(events)
