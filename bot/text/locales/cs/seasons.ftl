### Seasons and achievements.

command-season = sezóna
command-season-about = Tabulka sezóny. Správce serveru tu sezóny zahajuje a ukončuje
season-title = Sezóna
no-season = Na tomto serveru ještě žádná sezóna nebyla. Správce serveru ji tu může zahájit.
season-rule = V každé dohrané hře aspoň { $people } lidí jsou za výhru { $win } body a za prohru { $stay }, pokud neodejdeš předčasně.
season-since = od { $date }
season-empty = Zatím se nezapočítala žádná hra.
season-score = **{ $points }** { $points ->
        [one] bod
        [few] body
       *[other] bodů
    } · výhry: { $wins } z { $games }
season-so-far = Průběžné pořadí
season-final = Konečné pořadí
season-example = Zima 2027
season-end-question = Ukončit sezónu „{ $name }“? Její tabulka zůstane, ale žádná další hra se do ní nezapočítá.
season-exported = Tabulka sezóny „{ $name }“ pro tabulkový procesor.
field-season = Název sezóny
menu-season = Jiná sezóna…
button-begin-season = Zahájit sezónu
button-end-season = Ukončit sezónu
button-post-season = Vyvěsit do kanálu
button-export-season = Stáhnout jako CSV
column-place = Pořadí
column-player = Hráč
column-points = Body
column-games = Hry
column-wins = Výhry
refused-season-manager-only = Sezónu může zahájit nebo ukončit jen správce serveru.
refused-season-name = Název sezóny musí obsahovat písmeno nebo číslici a smí mít nejvýš { $limit } znaků.
refused-season-running = Sezóna „{ $name }“ ještě běží. Nejdřív ji ukonči.
refused-season-twin = Sezóna „{ $name }“ už na tomto serveru byla. Vyber jiný název.
refused-too-many-seasons = Server může mít nejvýš { $limit } sezón.
refused-post-after-the-game = V tomto kanálu běží hra. Vyvěs tabulku po ní, nebo v jiném kanálu.
refused-too-many-posts = Tabulku jde do jednoho kanálu vyvěsit { $limit }krát za { $minutes } minut.
refused-cannot-post = Do tohoto kanálu se mi nepodařilo napsat. Potřebuji ho vidět, posílat v něm zprávy a vkládat odkazy.

## Achievements. Their words suit every tone.

command-achievements = odznaky
command-achievements-about = Odznaky, které máš na tomto serveru ty nebo jiný hráč
achievements-title = Odznaky
achievements-count = **{ $name }**: { $count } z { $of }
achievement-first-hunch = První tušení
achievement-first-hunch-about = Jako Cattani odhal mafiána hned první noc.
achievement-bloodhound = Čmuchal
achievement-bloodhound-about = Jako Cattani odhal dva mafiány.
achievement-case-closed = Případ uzavřen
achievement-case-closed-about = Jako Cattani zůstaň ve hře a vyhraj.
achievement-sharp-eye = Ostříží zrak
achievement-sharp-eye-about = Za městečko hlasuj aspoň tři dny a pokaždé pro mafiána.
achievement-sixth-sense = Šestý smysl
achievement-sixth-sense-about = Dvě noci podezírej mafiána, ačkoli nejsi Cattani.
achievement-first-stone = První kámen
achievement-first-stone-about = Dej první z aspoň tří hlasů, které vyřadí mafiána.
achievement-lone-voice = Hlas na poušti
achievement-lone-voice-about = Hlasuj pro mafiána bez cizí podpory, zatímco městečko vybere poctivého.
achievement-clean-hands = Čisté ruce
achievement-clean-hands-about = Vyhraj hru, v níž hlasování vyřadí aspoň dva mafiány a nikoho jiného.
achievement-martyr = Nic ve zlém
achievement-martyr-about = Nech se vyřadit vlastním městečkem a vyhraj s ním.
achievement-early-night = Brzy na kutě
achievement-early-night-about = Vypadni ze hry hned první noc.
achievement-decoy = Volavka
achievement-decoy-about = Vydávej se v zájmu městečka za Cattaniho a vypadni v noci dřív než on.
achievement-last-stand = O chlup
achievement-last-stand-about = Vyhraj za městečko mezi posledními dvěma ve hře.
achievement-close-shave = S odřenýma ušima
achievement-close-shave-about = Ustůj druhé kolo hlasování a zůstaň ve hře do konce.
achievement-guardian = Anděl strážný
achievement-guardian-about = Zachraň hráče, kterého si vybrala mafie.
achievement-untouchable = Mimo podezření
achievement-untouchable-about = Vyhraj za mafii po aspoň dvou dnech, kdy na tobě nezůstal jediný hlas.
achievement-lone-wolf = Vlk samotář
achievement-lone-wolf-about = Vyhraj za mafii po ztrátě všech kumpánů.
achievement-family-business = Rodinný podnik
achievement-family-business-about = Vyhraj s aspoň dvoučlennou mafií, která o nikoho nepřišla.
achievement-judas = Nic osobního
achievement-judas-about = Za mafii pomoz svým hlasem vyřadit kumpána a vyhraj.
achievement-impostor = Falešný odznak
achievement-impostor-about = Za mafii se prohlas za Cattaniho a vyhraj.
achievement-case-dropped = Případ odložen
achievement-case-dropped-about = Za mafii ukaž na Cattaniho té noci, kdy vypadne.
achievement-last-laugh = Kdo se směje naposled
achievement-last-laugh-about = Vyhraj jako šašek.
achievement-true-love = Láska hory přenáší
achievement-true-love-about = Vyhraj v páru milenců z opačných stran.
