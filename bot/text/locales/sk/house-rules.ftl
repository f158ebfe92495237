### The house rules of Mafiáni, and their menus.

setting-rules-parity = Mafia vyhráva, keď sa počtom vyrovná ostatným
setting-rules-parity-about = Nemusí vyvraždiť všetkých
setting-rules-day-first = Hra sa začína dňom
setting-rules-day-first-about = Prvá poprava príde skôr ako vražda
setting-rules-no-first-kill = V prvú noc sa nevraždí
setting-rules-no-first-kill-about = Mafiáni sa iba spoznajú
setting-rules-tie-lot = Pri rovnosti hlasov sa žrebuje
setting-rules-tie-lot-about = Bez druhého kola
setting-rules-tie-nobody = Pri rovnosti hlasov sa nepopravuje
setting-rules-tie-nobody-about = Bez druhého kola
setting-rules-tie-last-victim = Pri rovnosti hlasov rozhodne posledná obeť
setting-rules-tie-last-victim-about = Ak mlčí, rozhodne žreb
setting-rules-must-agree = Mafia sa musí zhodnúť
setting-rules-must-agree-about = Bez zhody sa nevraždí
setting-rules-may-spare = Na výber je aj „Nikto“
setting-rules-may-spare-about = Mestečko aj mafia smú všetkých ušetriť
setting-rules-reveal-role = Každá smrť odhalí rolu
setting-rules-reveal-role-about = Aj pri zavraždených
setting-rules-reveal-nothing = Smrť neodhalí nič
setting-rules-reveal-nothing-about = Ani poprava
setting-rules-trial = Pred popravou je súd
setting-rules-trial-about = Obhajoba a potom hlasovanie o vine
setting-rules-last-words = Posledné slová
setting-rules-last-words-about = Zomierajúci smú 30 sekúnd hovoriť
setting-manners-menus = Hlasuje sa z ponuky
setting-manners-menus-about = Pri veľkom stole je to rýchlejšie ako reakcie
setting-rules-secret-votes = Tajné hlasovanie
setting-rules-secret-votes-about = Ukážu sa len súčty, a to až na konci
setting-mafia-quarter = Mafiánov je štvrtina
setting-mafia-quarter-about = Tradičný počet
setting-mafia-balanced = Vyvážený počet mafiánov
setting-mafia-balanced-about = Toľko, aby boli šance čo najvyrovnanejšie
setting-preset-classic = Klasika
setting-preset-classic-about = Tradičná hra
setting-preset-fair = Vyrovnané šance
setting-preset-fair-about = Vyvážený počet mafiánov; na výhru im stačí polovica stola; prvá noc bez vraždy
setting-preset-village = Dedina
setting-preset-village-about = Lekár, čarodejnica, Amor a lovec; roly sa odhaľujú
setting-preset-family = Rodina
setting-preset-family-about = Lekár, starosta a krstný otec; mafia sa musí zhodnúť
setting-preset-court = Súdna sieň
setting-preset-court-about = Začína sa dňom, so súdmi a poslednými slovami
setting-preset-carnival = Karneval
setting-preset-carnival-about = Veštica, Nezmar, šialený strelec a šašo
page-rules = Roly a domáce pravidlá
setting-roles = Špeciálne roly: žiadne
setting-rules = Domáce pravidlá: žiadne
setting-mafia = Počet mafiánov
setting-mafia-number =
    { $count ->
        [one] 1 mafián
        [few] { $count } mafiáni
       *[other] { $count } mafiánov
    }
extra-roles = Špeciálne roly: { $roles }

## The set-up

refused-too-many-mafiosi = Mafiánov musí byť menej ako polovica stola. Na toľko mafiánov ({ $mafia }) treba aspoň { $needed } hráčov. Pridaj hráčov alebo zmeň **Nastavenia**.
refused-too-many-roles = Rolí mimo mafie ({ $roles }) je viac ako hráčov, ktorí na ne zostávajú ({ $honest }). Pridaj hráčov alebo zmeň **Nastavenia**.
leaning =
    { $leaning ->
        [mafia-much] Táto zostava výrazne praje mafii
        [mafia] Táto zostava praje mafii
        [town] Táto zostava praje mestečku
        [town-much] Táto zostava výrazne praje mestečku
       *[even] Táto zostava je zhruba vyrovnaná
    }: mestečko má šancu asi { $percent } %.
leaning-rough = S domácimi pravidlami je to len hrubý odhad.

## In play

option-nobody = Nikto
option-guilty = Odsúdiť
option-innocent = Oslobodiť
mafia-meet = Cattani zaspáva. **Prebúdzajú sa mafiáni** a zoznamujú sa. Dnes ešte nevraždia.
meeting =
    { $count ->
        [0] Mafia si len ty. Dnes v noci sa nevraždí.
       *[other] V mafii s tebou: { $partners }. Dnes v noci sa nevraždí.
    }
must-agree = Ak sa nezhodnete všetci, nikto nezomrie.
their-role = Rola: **{ $role }**
votes-are-secret = Hlasuje sa tajne. Ukážu sa len súčty, a to až na konci.
turn-tiebreak = Hlasy sú vyrovnané. Zo záhrobia rozhodne posledná obeť, { $name }.
ballot-break-tie = { $round }. deň. Hlasy sú vyrovnané. Kto zomrie?
ballot-break-tie-about = Si posledná obeť, a tak rozhoduješ ty. Ak budeš mlčať, rozhodne žreb.
last-victim-decided = Posledná obeť rozhodla.
accused = **Pred súdom stojí { $name }** a teraz sa smie brániť. Potom mestečko rozhodne o vine.
ballot-try = { $round }. deň. Odsúdiť, alebo oslobodiť?
ballot-try-about = Pred súdom stojí { $name } a hlasovať nesmie. Na odsúdenie treba viac hlasov za ako proti.
turn-last-words = 🕯️ Posledné slová: { $name }. Teraz je čas prehovoriť.
