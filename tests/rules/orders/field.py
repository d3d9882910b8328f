"""Two small armies, and a battle that is played by name."""

from collections import defaultdict

from rules.orders import umpiring
from rules.orders.battle import Battle
from rules.orders.dispatches import sending
from rules.orders.dispatches.knowledge import known_history
from rules.orders.house import HouseRules
from rules.orders.markers import stamp
from rules.orders.model.army import Army
from rules.orders.model.dispatch import Carriage
from rules.orders.model.orders import Alternative, Instruction, Order, Task
from rules.orders.model.post import MARKERS
from rules.orders.model.roster import GUNS, Arm, Formation, Level, Member, Roster
from rules.orders.muster import give_command, muster
from rules.orders.names import Names, labels
from rules.orders.turn import Begin
from rules.orders.typed_line import LineReader
from rules.orders.view import Phase
from rules.scripted import ScriptedTable
from rules.table import EVERYONE, Interval, Party

FRENCH, BRITISH, ANN, BOB = map(Party, ("side0", "side1", "seat0", "seat1"))

ARMY = """
Army: army 4
  1st Division: division
    Brigade Lapisse: brigade 1
      16e Léger: regiment
        1/16L: light_infantry
        2/16L: light_infantry
    Brigade Lefranc: brigade
      1/44: infantry line
      2/44: infantry column
    Foot Battery: artillery deployed
    Sappers: engineers
  Brigade Durosnel: brigade
    Hussars: light_cavalry
    Cuirassiers: cavalry
    Horse Battery: horse_artillery limbered
"""
ENEMY = """
Allies: army
  Brigade Hill: brigade
    Buffs: infantry
    Rifles: light_infantry
"""
VERBS = {marker.replace("_", " "): marker for marker in MARKERS}
ARMS = {"all": frozenset(Arm), "guns": GUNS, "battery": GUNS}
_FRIEND_FOR = {Task.SERVE_GUNS: "Foot Battery"}


def roster(outline):
    """From lines of `name: level [rating]` or `name: arm [formation]`, indented by depth."""
    members, chain = [], []
    for line in outline.strip("\n").splitlines():
        name, _, words = line.strip().partition(": ")
        kind, *more = words.split()
        del chain[(len(line) - len(line.lstrip())) // 2 :]
        parent = chain[-1] if chain else None
        chain.append(len(members))
        if kind in list(Level):
            members.append(Member(name, parent, Level(kind), rating=int(*more) if more else None))
        else:
            formation = Formation(*more) if more else None
            members.append(Member(name, parent, None, Arm(kind), formation))
    return Roster(tuple(members))


def said(task, *words):
    """With any details that will do, unless they are given."""
    return Instruction(task, words or (_FRIEND_FOR.get(task, "2/44"),) * len(task.details))


def then(task, *words, **trigger):
    return Alternative(said(task, *words), **trigger)


class Table(ScriptedTable):
    """Keeps what each party was told. Dice show what is listed in `dice`, and then sixes."""

    def __init__(self):
        super().__init__(lambda _sides: self.dice.pop(0) if self.dice else 6, lambda _asked: True)
        self.dice, self.told = [], defaultdict(list)

    def tell(self, event, *audience):
        for party in audience or [EVERYONE]:
            self.told[party].append(event)


class Field:
    """Unless it is told otherwise, it acts for the French commander-in-chief."""

    def __init__(self, outline=ARMY, enemy=ENEMY, commands=None, **house):
        self.table, self.battle = Table(), Battle()
        self.next = Begin((FRENCH, BRITISH), HouseRules(**house))
        for side, text in ((FRENCH, outline), (BRITISH, enemy)):
            self.keep(muster(Army(side), roster(text)).army)
        for general, seat in (commands or {}).items():
            self.keep(give_command(self.battle, self.army, self[general], seat))

    @property
    def army(self):
        return self.battle.army(FRENCH)

    @property
    def turn(self):
        return self.battle.turn

    def __getitem__(self, name):
        return Names(self.army.roster, self.army.roster.under()).find(name)

    def names(self, places):
        named = labels(self.army.roster)
        return [named[place] for place in places]

    def keep(self, army):
        self.battle = self.battle.with_army(army)

    async def step(self):
        sequel = await self.next.play(self.table)
        self.battle, self.next = await sequel.follow(Interval(self.table), self.battle)
        return self

    async def until(self, turn, phase=Phase.MARKERS):
        while (self.turn, self.battle.phase) != (turn, phase):
            assert self.turn <= turn
            await self.step()
        return self

    async def reveal(self):
        await self.until(self.turn, Phase.PLAY)
        return {line.unit: line for line in self.battle.revealed}

    def order(self, name, task, *words, by=FRENCH, via=None, paces=(), alternative=None):
        """Returns the key of the first dispatch."""
        carriage = via or (Carriage.AIDE if self.turn else Carriage.OPENING)
        order = Order(said(task, *words), alternative)
        written = sending.write(self.army, {by}, self[name], order, self.turn, carriage)
        self.keep(sending.send(self.army, self.battle.house, written, paces))
        return written[0].key

    def do(self, action, key, *arguments):
        self.keep(action(self.army, self.dispatch(key), *arguments))

    def pass_on(self, key, *paces):
        house = self.battle.house
        self.keep(sending.pass_on(self.army, house, self.dispatch(key), self.turn, paces))

    def grant(self, key):
        self.keep(umpiring.grant(self.army, [key], [key]))

    def record(self, name, news):
        self.keep(umpiring.record(self.battle, self.army, self.army.roster.units(self[name]), news))

    def mark(self, line):
        """Returns the refusals, by name."""
        entries = LineReader(self.army.roster, self.army.units(), VERBS, ARMS).read(line)
        army, refused = stamp(self.army, self.turn, entries)
        self.keep(army)
        return dict(zip(self.names(refused), refused.values(), strict=True))

    def marker(self, name):
        mark = self.post(name).mark
        return mark and mark.marker

    def post(self, name):
        return self.army.post(self[name])

    def task(self, name):
        return self.army.instruction(self[name]).task

    def dispatch(self, key):
        return self.army.dispatches[key]

    def known(self, key, party):
        return known_history(self.army, self.dispatch(key), {party}, blind=self.battle.house.blind)

    def story(self, key, party=FRENCH):
        return " ".join(mention.what for mention in self.known(key, party))


async def opening(**settings):
    return await Field(**settings).step()


async def first_turn(**settings):
    return await Field(**settings).until(1)
