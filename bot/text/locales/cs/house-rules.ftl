### The house rules of Mafiáni, and their menus.

setting-rules-parity = Mafie vyhrává, když dorovná ostatní
setting-rules-parity-about = Nemusí vyvraždit všechny
setting-rules-day-first = Hra začíná dnem
setting-rules-day-first-about = První poprava přijde dřív než vražda
setting-rules-no-first-kill = První noc se nevraždí
setting-rules-no-first-kill-about = Mafiáni se jen poznají
setting-rules-tie-lot = Při rovnosti hlasů se losuje
setting-rules-tie-lot-about = Bez druhého kola
setting-rules-tie-nobody = Při rovnosti hlasů se nepopravuje
setting-rules-tie-nobody-about = Bez druhého kola
setting-rules-tie-last-victim = Rovnost hlasů rozsoudí poslední oběť
setting-rules-tie-last-victim-about = Když mlčí, rozhodne los
setting-rules-must-agree = Mafie se musí shodnout
setting-rules-must-agree-about = Bez shody se nevraždí
setting-rules-may-spare = Na výběr je i „Nikdo“
setting-rules-may-spare-about = Městečko i mafie smějí všechny ušetřit
setting-rules-reveal-role = Každá smrt odhalí roli
setting-rules-reveal-role-about = I u zavražděných
setting-rules-reveal-nothing = Smrt neodhalí nic
setting-rules-reveal-nothing-about = Ani poprava
setting-rules-trial = Před popravou je soud
setting-rules-trial-about = Obhajoba a pak hlasování o vině
setting-rules-last-words = Poslední slova
setting-rules-last-words-about = Umírající smějí 30 sekund mluvit
setting-manners-menus = Hlasuje se z nabídky
setting-manners-menus-about = U velkého stolu je to rychlejší než reakce
setting-rules-secret-votes = Tajné hlasování
setting-rules-secret-votes-about = Ukážou se jen součty, a to až na konci
setting-mafia-quarter = Mafiánů je čtvrtina
setting-mafia-quarter-about = Tradiční počet
setting-mafia-balanced = Vyvážený počet mafiánů
setting-mafia-balanced-about = Tolik, aby byly šance co nejvyrovnanější
setting-preset-classic = Klasika
setting-preset-classic-about = Tradiční hra
setting-preset-fair = Vyrovnané šance
setting-preset-fair-about = Vyvážený počet mafiánů; k výhře jim stačí dorovnat ostatní; první noc bez vraždy
setting-preset-village = Vesnice
setting-preset-village-about = Doktor, čarodějnice, Ámor a lovec; role se odhalují
setting-preset-family = Rodina
setting-preset-family-about = Doktor, starosta a kmotr; mafie se musí shodnout
setting-preset-court = Soudní síň
setting-preset-court-about = Začíná se dnem, se soudy a posledními slovy
setting-preset-carnival = Karneval
setting-preset-carnival-about = Vědma, Mrakošlap, šílený střelec a šašek
page-rules = Role a domácí pravidla
setting-roles = Zvláštní role: žádné
setting-rules = Domácí pravidla: žádná
setting-mafia = Počet mafiánů
setting-mafia-number =
    { $count ->
        [one] 1 mafián
        [few] { $count } mafiáni
       *[other] { $count } mafiánů
    }
extra-roles = Zvláštní role: { $roles }

## The set-up

refused-too-many-mafiosi = Mafiánů musí být méně než polovina stolu. Na tolik mafiánů ({ $mafia }) je potřeba aspoň { $needed } hráčů. Přidej hráče, nebo změň **Nastavení**.
refused-too-many-roles = Rolí mimo mafii ({ $roles }) je víc než hráčů, kteří na ně zbývají ({ $honest }). Přidej hráče, nebo změň **Nastavení**.
leaning =
    { $leaning ->
        [mafia-much] Tahle sestava výrazně přeje mafii
        [mafia] Tahle sestava přeje mafii
        [town] Tahle sestava přeje městečku
        [town-much] Tahle sestava výrazně přeje městečku
       *[even] Tahle sestava je zhruba vyrovnaná
    }: městečko má šanci asi { $percent } %.
leaning-rough = S domácími pravidly je to jen hrubý odhad.

## In play

option-nobody = Nikdo
option-guilty = Odsoudit
option-innocent = Osvobodit
mafia-meet = Cattani usíná. **Probouzejí se mafiáni** a seznamují se. Dnes ještě nevraždí.
meeting =
    { $count ->
        [0] Mafie jsi jen ty. Dnes v noci se nevraždí.
       *[other] V mafii s tebou: { $partners }. Dnes v noci se nevraždí.
    }
must-agree = Když se neshodnete všichni, nikdo nezemře.
their-role = Role: **{ $role }**
votes-are-secret = Hlasuje se tajně. Ukážou se jen součty, a to až na konci.
turn-tiebreak = Hlasy jsou vyrovnané. Ze záhrobí rozhodne poslední oběť, { $name }.
ballot-break-tie = { $round }. den. Hlasy jsou vyrovnané. Kdo zemře?
ballot-break-tie-about = Jsi poslední oběť, a tak rozhoduješ ty. Když budeš mlčet, rozhodne los.
last-victim-decided = Poslední oběť rozhodla.
accused = **Před soudem stojí { $name }** a teď se smí hájit. Potom městečko rozhodne o vině.
ballot-try = { $round }. den. Odsoudit, nebo osvobodit?
ballot-try-about = Před soudem stojí { $name } a hlasovat nesmí. K odsouzení je potřeba víc hlasů pro než proti.
turn-last-words = 🕯️ Poslední slova: { $name }. Teď je čas promluvit.
