### The house rules of Mafiáni, and their menus.

knob-rules-parity = Mafie vyhrává, když dorovná ostatní
knob-rules-parity-about = Nemusí vyvraždit všechny
knob-rules-day-first = Hra začíná dnem
knob-rules-day-first-about = První poprava přijde dřív než vražda
knob-rules-no-first-kill = První noc se nevraždí
knob-rules-no-first-kill-about = Mafiáni se jen poznají
knob-rules-tie-lot = Při rovnosti hlasů se losuje
knob-rules-tie-lot-about = Bez druhého kola
knob-rules-tie-nobody = Při rovnosti hlasů se nepopravuje
knob-rules-tie-nobody-about = Bez druhého kola
knob-rules-tie-last-victim = Rovnost hlasů rozsoudí poslední oběť
knob-rules-tie-last-victim-about = Když mlčí, rozhodne los
knob-rules-must-agree = Mafie se musí shodnout
knob-rules-must-agree-about = Bez shody se nevraždí
knob-rules-may-spare = Na výběr je i „Nikdo“
knob-rules-may-spare-about = Městečko i mafie smějí všechny ušetřit
knob-rules-reveal-role = Každá smrt odhalí roli
knob-rules-reveal-role-about = I u zavražděných
knob-rules-reveal-nothing = Smrt neodhalí nic
knob-rules-reveal-nothing-about = Ani poprava
knob-rules-trial = Před popravou je soud
knob-rules-trial-about = Obhajoba a pak hlasování o vině
knob-rules-last-words = Poslední slova
knob-rules-last-words-about = Umírající smějí 30 sekund mluvit
knob-manners-menus = Hlasuje se z nabídky
knob-manners-menus-about = U velkého stolu je to rychlejší než reakce
knob-rules-secret-votes = Tajné hlasování
knob-rules-secret-votes-about = Ukážou se jen součty, a to až na konci
knob-mafia-quarter = Mafiánů je čtvrtina
knob-mafia-quarter-about = Tradiční počet
knob-mafia-balanced = Vyvážený počet mafiánů
knob-mafia-balanced-about = Tolik, aby byly šance co nejvyrovnanější
knob-preset-classic = Klasika
knob-preset-classic-about = Tradiční hra
knob-preset-fair = Vyrovnané šance
knob-preset-fair-about = Vyvážený počet mafiánů; k výhře jim stačí dorovnat ostatní; první noc bez vraždy
knob-preset-village = Vesnice
knob-preset-village-about = Doktor, čarodějnice, Ámor a lovec; role se odhalují
knob-preset-family = Rodina
knob-preset-family-about = Doktor, starosta a kmotr; mafie se musí shodnout
knob-preset-court = Soudní síň
knob-preset-court-about = Začíná se dnem, se soudy a posledními slovy
knob-preset-carnival = Karneval
knob-preset-carnival-about = Vědma, Mrakošlap, šílený střelec a šašek
page-rules = Role a domácí pravidla
knob-roles = Zvláštní role: žádné
knob-rules = Domácí pravidla: žádná
knob-mafia = Počet mafiánů
knob-mafia-number =
    { $count ->
        [one] 1 mafián
        [few] { $count } mafiáni
       *[other] { $count } mafiánů
    }
extra-roles = Zvláštní role: { $roles }

## The set-up

refused-too-many-mafiosi = Mafiánů musí být méně než polovina stolu. Na tolik mafiánů ({ $mafia }) je potřeba aspoň { $needed } hráčů. Přidej hráče, nebo změň **Nastavení**.
refused-too-many-roles = Poctivých rolí včetně Cattaniho ({ $roles }) je víc než poctivých hráčů ({ $honest }). Přidej hráče, nebo změň **Nastavení**.
leaning =
    { $leaning ->
        [mafia-much] Tahle sestava výrazně přeje mafii
        [mafia] Tahle sestava přeje mafii
        [town] Tahle sestava přeje městečku
        [town-much] Tahle sestava výrazně přeje městečku
       *[even] Tahle sestava je zhruba vyrovnaná
    }: městečko má šanci asi { $percent } %.
leaning-rough = Se zvláštními rolemi nebo domácími pravidly je to jen hrubý odhad.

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
