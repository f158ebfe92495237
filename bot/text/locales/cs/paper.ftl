### Tištěné karty a noční tahák. Tato slova se hodí i k mírnému příběhu.

## Karta

paper-number = č. { $number }
paper-limited = Tvůj noční tah: { $limits }.

# Každá nahrazuje první odstavec karty, která mluví o Discordu nebo hlasem bota.
paper-power-mason = Znáš ostatní spiklence: uvidíte se před první nocí.
paper-power-mayor = Během debaty smíš všem ukázat tuto kartu a od té chvíle máš dva hlasy.
paper-power-saint = Při rozdání vypravěč všem oznámí tvou roli, takže celé městečko ví, že patříš k poctivým.
paper-power-executioner = Nepatříš k žádné straně, i když se počítáš mezi poctivé. Vypravěč ti ukáže jednoho poctivého hráče; poštvi proti němu městečko.

## Začátek

paper-title =
    Noční tahák pro { $count ->
        [few] { $count } hráče
       *[other] { $count } hráčů
    }
paper-footer = Mafiáni · Jen pro oči vypravěče · Semínko (seed) { $seed } · Strana { $page }
paper-before = Před první nocí
paper-deal = Zamíchej karty a rozdej je lícem dolů. Každému se potají podívej do karty a napiš jeho jméno do tabulky k jejímu číslu.
paper-deck-open = Řekni všem, co je v balíčku:
paper-deck-semi-open = Řekni všem, z čeho se balíček losoval, ale ne, jak los dopadl:
paper-deck-closed = Řekni všem jen to, které role v balíčku mohou být:
paper-eyes = Řekni: „Přichází noc. Všichni zavřete oči.“
paper-meet = { $role } ({ $cards }): vyzvi je, ať otevřou oči, poznají se a zase je zavřou.
paper-under-cover = { $role } ({ $cards }): vyvolej tuto roli samotnou a ukaž na každého mafiána. Dokud hraje jiný mafián, s mafií se nebudí.
paper-known-honest = { $role } ({ $cards }): řekni všem, kdo to je.
paper-grudge = { $role } ({ $cards }): obejdi celý kruh, vzbuď tohoto hráče dotykem a ukaž na toho, kdo má č. { $number }.
paper-feint = { $role } ({ $cards }): přesto obejdi celý kruh.
paper-nobody = není v balíčku

## Vyvolávání

paper-calls = Vyvolávání
paper-calls-about = Každou roli vzbuď, polož jí tučnou otázku, zapiš si, na koho ukáže, a zase ji uspi. Vyvolej ji, i když už vypadla, nemá čím táhnout nebo vůbec není v balíčku, a drž stejnou pauzu, jinak si toho městečko všimne. Patří-li k jedné výzvě víc hráčů, buď je dotykem po jednom; společně se budí jen mafie.
paper-night-first = První noc
paper-night-even = Sudé noci
paper-night-odd = Liché noci od třetí
paper-mafia = Mafie
paper-mafia-about = Ukážou na jednoho hráče, který k nim nepatří. Rozhoduje většina prstů, při rovnosti los. Navštíví ho ten, kdo na něj ukázal poslední.
paper-gifts = Obdarovaní
paper-gifts-about = Kdo má dárek, kterým se na někoho míří, smí teď ukázat, nebo si ho nechat. Na otázku odpověz při ranní obchůzce: u mafie přikývni, jinak zavrť hlavou.
paper-show-victim = Nejdřív ukaž, koho vybrala mafie.
paper-look-like-mafia = Na začátku vypadají jako mafie tyto karty: { $cards }.
paper-asleep = nebudí se, dokud roli nepřevezme.
paper-confused = odpověz podle jiného, náhodně vybraného hráče.
paper-now = Hned: { $signal }
paper-later = Při ranní obchůzce: { $signal }
paper-signal-learn-side = vypadá-li ten hráč jako mafián, přikývni, jinak zavrť hlavou.
paper-signal-learn-role = ukaž na lístku pravou roli toho hráče.
paper-signal-compare = vypadají-li oba, že jsou na stejné straně, přikývni, jinak zavrť hlavou.
paper-signal-track = ukaž na každého, koho ten hráč navštívil, nebo zavrť hlavou.
paper-signal-watch = ukaž na každého dalšího, kdo toho hráče navštívil, nebo zavrť hlavou.
paper-signal-count-neighbours = ukaž počet na prstech; pěst znamená nulu.
paper-signal-learn-executed = pokud městečko den předtím někoho vyřadilo, ukaž na lístku jeho pravou roli.
paper-signal-peek = ukaž v libovolném pořadí na jednoho mafiána a dva hráče mimo mafii. V jednom případě ze tří také ukaž mafii, kdo se díval.
paper-signal-bind = vzbuď oba dotykem, nech je, ať se uvidí, a každému ukaž stranu toho druhého.
paper-signal-charm = vzbuď každého nově okouzleného a naznač hru na píšťalu.
paper-signal-give = vylosuj dárek a ukaž ho obdarovanému na lístku.
paper-signal-convert = pokud se to povedlo, vzbuď celou sektu, ať se pozná.
paper-signal-clean = jakmile ten hráč vypadne, ukaž na lístku jeho pravou roli.
paper-note-take-vote = Ráno řekni, kdo nehlasuje.
paper-note-silence = Ráno řekni, kdo musí mlčet.
paper-note-revive = Ráno řekni, kdo se vrací.
paper-note-douse = Když ukáže na sebe, spustí všechno, co má nachystáno.
paper-note-ambush = Přikývnutí znamená ano.
paper-note-peek = Přikývnutí znamená ano.
paper-trait-spare-life = Když k tomu dojde, dej to tomuto hráči najevo při ranní obchůzce.
paper-trait-turns = Když k tomu dojde, vzbuď tohoto hráče při ranní obchůzce spolu s mafií.

## Konec noci

paper-order = Jak noc dopadne
paper-order-swap = Prohození: co mířilo na jednoho z dvojice, zasáhne druhého.
paper-order-block = Zdržení: tah zdrženého hráče se nezdaří, a přesto se spotřebuje. Přednost má tah, který může změnit jiný; v kruhu má přednost prohození a pak rozhodne los.
paper-order-attacks = Urči, koho noc vyřadí ze hry; začni volbou mafie. Tahy vyřazených z této noci ještě platí.
paper-order-defences = Obrany zkoušej v tomto pořadí a spotřebuj jen první, která zabere: { $defences }.
paper-defence-hide = nocleh v jiném domě
paper-defence-protect = ochrana
paper-defence-antidote = lektvar (jen proti mafii)
paper-defence-guard = stráž
paper-defence-turns = přeběhnutí k mafii
paper-defence-spare-life = druhá šance, vlastní nebo z dárku
paper-order-walk = Ranní obchůzka: dokud mají všichni zavřené oči, obejdi každou noc celý kruh. Dotykem vzbuď každého, komu dlužíš znamení. Odpovědi už počítají s dnešními změnami stran; zdrženému hráči místo odpovědi ukaž zkřížené ruce.
paper-order-morning = Vzbuď městečko a řekni, kdo vypadl, ale ne čí rukou. Městečko pak debatuje a hlasuje; u hráče, kterého vyřadí, řekni, na čí straně byl.
paper-order-aftermath = Kdykoli někdo vypadne, v noci i ve dne, hned zjisti, zda s sebou nebere dalšího.
paper-order-succession = Kdo přebírá roli, dozví se to z lístku, až budeš příště obcházet spící kruh.
paper-order-end = Městečko vyhraje, když nezbude žádný mafián, a mafie, když nezbude nikdo jiný. Text role může uvádět i jinou cestu k výhře.
paper-others = Ostatní role v balíčku

## Tabulka

paper-grid = Hráči a noci { $first }–{ $last }
paper-grid-about = Pod každou noc piš číslo hráče, kterého kdo vybral. Kdo vypadne, toho škrtni.
paper-column-card = Karta
paper-column-role = Pravá role
paper-column-name = Jméno
paper-believes = na kartě stojí: { $role }
