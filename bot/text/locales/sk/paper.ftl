### Printed cards and the night sheet. These words suit the gentle tone too.

## A card

paper-number = č. { $number }
paper-limited = Tvoj nočný ťah: { $limits }.

# Each replaces the first paragraph of a card that speaks of Discord, or in the bot's own voice.
paper-power-mason = Poznáš ostatných sprisahancov: uvidíte sa pred prvou nocou.
paper-power-mayor = Počas debaty smieš všetkým ukázať túto kartu a od tej chvíle máš dva hlasy.
paper-power-saint = Pri rozdaní rozprávač všetkým oznámi tvoju rolu, takže celé mestečko vie, že patríš k poctivým.
paper-power-executioner = Nepatríš k žiadnej strane, hoci sa rátaš medzi poctivých. Rozprávač ti ukáže jedného poctivého hráča; poštvi proti nemu mestečko.

## The start

paper-title = Nočný ťahák pre { $count } hráčov
paper-footer = Mafiáni · Len pre oči rozprávača · Semienko (seed) { $seed } · Strana { $page }
paper-before = Pred prvou nocou
paper-deal = Zamiešaj karty a rozdaj ich lícom nadol. Každému sa potajomky pozri do karty a napíš jeho meno do tabuľky k jej číslu.
paper-deck-open = Povedz všetkým, čo je v balíčku:
paper-deck-semi-open = Povedz všetkým, z čoho sa balíček žreboval, ale nie, ako žreb dopadol:
paper-deck-closed = Povedz všetkým len to, ktoré roly v balíčku môžu byť:
paper-eyes = Povedz: „Prichádza noc. Všetci zatvorte oči.“
paper-meet = { $role } ({ $cards }): vyzvi ich, nech otvoria oči, spoznajú sa a zasa ich zatvoria.
paper-under-cover = { $role } ({ $cards }): vyvolaj túto rolu samu a ukáž na každého mafiána. Kým hrá iný mafián, s mafiou sa nebudí.
paper-known-honest = { $role } ({ $cards }): povedz všetkým, kto to je.
paper-grudge = { $role } ({ $cards }): obíď celý kruh, zobuď tohto hráča dotykom a ukáž na toho, kto má č. { $number }.
paper-feint = { $role } ({ $cards }): aj tak obíď celý kruh.
paper-nobody = nie je v balíčku

## The calls

paper-calls = Vyvolávanie
paper-calls-about = Každú rolu zobuď, polož jej tučnú otázku, zapíš si, na koho ukáže, a zasa ju uspi. Vyvolaj ju, aj keď už vypadla, nemá čím ťahať alebo vôbec nie je v balíčku, a drž rovnakú pauzu, inak si to mestečko všimne. Ak k jednej výzve patrí viac hráčov, buď ich dotykom po jednom; spoločne sa budí len mafia.
paper-night-first = Prvá noc
paper-night-even = Párne noci
paper-night-odd = Nepárne noci od tretej
paper-mafia = Mafia
paper-mafia-about = Ukážu na jedného hráča, ktorý k nim nepatrí. Rozhoduje väčšina prstov, pri rovnosti žreb. Navštívi ho ten, kto naňho ukázal posledný.
paper-gifts = Obdarovaní
paper-gifts-about = Kto má darček, ktorým sa na niekoho mieri, smie teraz ukázať alebo si ho nechať. Na otázku odpovedz pri rannej obchôdzke: pri mafii prikývni, inak pokrúť hlavou.
paper-show-victim = Najprv ukáž, koho vybrala mafia.
paper-look-like-mafia = Na začiatku vyzerajú ako mafia tieto karty: { $cards }.
paper-asleep = nebudí sa, kým rolu neprevezme.
paper-confused = odpovedz podľa iného, náhodne vybraného hráča.
paper-now = Hneď: { $signal }
paper-later = Pri rannej obchôdzke: { $signal }
paper-signal-learn-side = ak ten hráč vyzerá ako mafián, prikývni, inak pokrúť hlavou.
paper-signal-learn-role = ukáž na lístku pravú rolu toho hráča.
paper-signal-compare = ak obaja vyzerajú, že sú na rovnakej strane, prikývni, inak pokrúť hlavou.
paper-signal-track = ukáž na každého, koho ten hráč navštívil, alebo pokrúť hlavou.
paper-signal-watch = ukáž na každého ďalšieho, kto toho hráča navštívil, alebo pokrúť hlavou.
paper-signal-count-neighbours = ukáž počet na prstoch; päsť znamená nulu.
paper-signal-learn-executed = ak mestečko deň predtým niekoho vyradilo, ukáž na lístku jeho pravú rolu.
paper-signal-peek = ukáž v ľubovoľnom poradí na jedného mafiána a dvoch hráčov mimo mafie. V jednom prípade z troch tiež ukáž mafii, kto sa pozeral.
paper-signal-bind = zobuď oboch dotykom, nechaj ich, nech sa uvidia, a každému ukáž stranu toho druhého.
paper-signal-charm = zobuď každého novo očareného a naznač hru na píšťale.
paper-signal-give = vyžrebuj darček a ukáž ho obdarovanému na lístku.
paper-signal-convert = ak sa to podarilo, zobuď celú sektu, nech sa spozná.
paper-signal-clean = len čo ten hráč vypadne, ukáž na lístku jeho pravú rolu.
paper-note-take-vote = Ráno povedz, kto nehlasuje.
paper-note-silence = Ráno povedz, kto musí mlčať.
paper-note-revive = Ráno povedz, kto sa vracia.
paper-note-douse = Keď ukáže na seba, spustí všetko, čo má nachystané.
paper-note-ambush = Prikývnutie znamená áno.
paper-note-peek = Prikývnutie znamená áno.
paper-trait-spare-life = Keď k tomu dôjde, daj to tomuto hráčovi najavo pri rannej obchôdzke.
paper-trait-turns = Keď k tomu dôjde, zobuď tohto hráča pri rannej obchôdzke spolu s mafiou.

## The end of a night

paper-order = Ako noc dopadne
paper-order-swap = Výmena: čo mierilo na jedného z dvojice, zasiahne druhého.
paper-order-block = Zdržanie: ťah zdržaného hráča sa nepodarí, a predsa sa minie. Prednosť má ťah, ktorý môže zmeniť iný; v kruhu má prednosť výmena a potom rozhodne žreb.
paper-order-attacks = Urči, koho noc vyradí z hry; začni voľbou mafie. Ťahy vyradených z tejto noci ešte platia.
paper-order-defences = Obrany skúšaj v tomto poradí a miň len prvú, ktorá zaberie: { $defences }.
paper-defence-hide = nocľah v inom dome
paper-defence-protect = ochrana
paper-defence-antidote = elixír (len proti mafii)
paper-defence-guard = stráž
paper-defence-turns = prebehnutie k mafii
paper-defence-spare-life = druhá šanca, vlastná alebo z darčeka
paper-order-walk = Ranná obchôdzka: kým majú všetci zatvorené oči, obíď každú noc celý kruh. Dotykom zobuď každého, komu dlhuješ znamenie. Odpovede už rátajú s dnešnými zmenami strán; zdržanému hráčovi namiesto odpovede ukáž prekrížené ruky.
paper-order-morning = Zobuď mestečko a povedz, kto vypadol, ale nie čou rukou. Mestečko potom debatuje a hlasuje; pri hráčovi, ktorého vyradí, povedz, na čej strane bol.
paper-order-aftermath = Kedykoľvek niekto vypadne, v noci aj cez deň, hneď zisti, či so sebou neberie ďalšieho.
paper-order-succession = Kto preberá rolu, dozvie sa to z lístka, keď budeš nabudúce obchádzať spiaci kruh.
paper-order-end = Mestečko vyhrá, keď nezostane ani jeden mafián, a mafia, keď nezostane nikto iný. Text roly môže uvádzať aj inú cestu k výhre.
paper-others = Ostatné roly v balíčku

## The grid

paper-grid = Hráči a noci { $first }–{ $last }
paper-grid-about = Pod každú noc píš číslo hráča, ktorého kto vybral. Kto vypadne, toho prečiarkni.
paper-column-card = Karta
paper-column-role = Pravá rola
paper-column-name = Meno
paper-believes = na karte stojí: { $role }
