### Games that take days: their times, their shared night, typed votes and last wills.

setting-pace-daily = Tempo deň za deň
setting-pace-daily-about = jedno kolo denne, v pevné hodiny
setting-manners-shared-night = Jedna spoločná noc
setting-manners-shared-night-about = Všetky roly konajú naraz a mafia sa pozná od rozdania. Pomalé hry ju majú tak či tak
setting-manners-mafia-talk = Mafia sa smie dohovárať aj cez deň
setting-manners-mafia-talk-about = V súkromných správach cez bota, len čo sa spozná
setting-rules-last-wills = Závety
setting-rules-last-wills-about = Čo hráč napíše, ukáže sa, keď vypadne z hry
form-lengths = Dĺžky ťahov
form-hours = Hodiny a časové pásmo
field-cattani = Cattaniho ťah
field-mafia = Ťah mafie alebo spoločná noc
field-day = Deň
field-debate = Najkratšia debata
field-runoff = Druhé kolo hlasovania
field-day-ends-at = Deň sa končí o (prázdne: podľa dĺžky)
field-night-ends-at = Noc sa končí o (prázdne: podľa dĺžky)
field-time-zone = Časové pásmo alebo jeho mesto
refused-not-a-length = { $field }: s „{ $typed }“ si neporadím, a tak sa nič nemení. Napíš dĺžku od 1 sekundy do 7 dní aj s jednotkou, napríklad 45 s, 10 min alebo 2 h.
refused-not-an-hour = { $field }: „{ $typed }“ nie je denný čas, a tak sa nič nemení. Napíš napríklad 20:00.
refused-not-a-zone = Časové pásmo „{ $typed }“ nepoznám, a tak sa nič nemení. Napíš veľké mesto alebo názov ako { $near }.

## The units that people type, without accents

unit-seconds = s sek sekunda sekundu sekundy sekund
unit-minutes = m min minuta minutu minuty minut
unit-hours = h hod hodina hodinu hodiny hodin
unit-days = d den dna dni

## The rules

rules-shared-night = **V noci** sa Cattani opýta na jedného hráča a mafia si vyberie cieľ, všetci naraz a v súkromných správach. Mafiáni sa poznajú od rozdania. Cattaniho budím, aj keď je mimo hry, takže nikto nič nezbadá.
rules-night-ends = Noc sa končí o { $hour } ({ $zone }).
rules-day-ends = Deň sa končí o { $hour } ({ $zone }).
rules-vote-until-the-hour = Hlasuje sa pod hlasovaním. Väčšina deň neskráti; rozhodne najviac hlasov na jeho konci.
rules-talk-by-day = Cezo mňa si môžu kedykoľvek písať súkromné správy mafiáni, ktorí sa už spoznali, a medzi sebou aj tí, čo sú mimo hry.
rules-last-wills = Čo si napísali pod tlačidlom **Moja rola**, ukáže sa pri ich odchode všetkým.

## The shared night

mafia-wake-too = **Prebúdzajú sa aj mafiáni** a vyberajú si obeť.
moment-shared-night = { $round }. noc.
night-reminder = Noc nebude trvať večne. Pozrite sa všetci pod **Tvoj ťah**.
partners =
    { $count ->
        [0] Mafia si len ty.
       *[other] V mafii s tebou: { $partners }.
    }
mafia-talk-always = 💬 Dohovárať sa môžete priamo tu, cez deň aj v noci.
mafia-talk-later = 💬 Každú noc sa môžete dohovárať priamo tu.
refused-chat-living-by-day = Toto nikto ďalší nečíta. Správy doručujem len medzi tými, čo sú mimo hry, a medzi mafiánmi, ktorí sa už spoznali. S mestečkom sa rozprávaj v kanáli { $channel }.
role-witch-card-shared =
    Každú noc smieš bdieť nad jedným hráčom. Len čo si preňho mafia príde, zachráni ho tvoj jediný elixír.
    Vyhrávaš s mestečkom.
ballot-watch-over = Elixír sa minie, len ak si mafia vyberie toho istého hráča.
known-watched-over = 🧪 Pod tvojou ochranou: { $target }
potion-used = Voľba mafie: { $name }. Tvoj elixír sa minul.
standoff-at-its-hour = **Ide do tuhého:** mafiánov je najmenej polovica zvyšných hráčov.{ $tie ->
        [runoff] { " " }Rovnosť hlasov nič nerozhodne.
       *[other] { "" }
    }

## Typed votes, and the history of votes

command-vote = vote
command-vote-about = Dáš hlas hráčovi podľa mena
option-vote-player-about = Vyber meno zo zoznamu alebo ho napíš
vote-unclear = Neviem naisto, kto je „{ $typed }“, a tak sa tvoj hlas nemení. Koho myslíš?
refused-no-vote-now = Mestečko teraz nehlasuje. Čo môžeš urobiť v noci, nájdeš pod tlačidlom **Tvoj ťah**.
refused-no-vote-of-yours = V tomto hlasovaní hlas nemáš.
refused-not-on-the-ballot = { $name } v tomto hlasovaní nie je, a tak sa tvoj hlas nemení.
button-vote-history = História hlasov
menu-vote-history = Iný deň…
history-no-votes = Žiadne hlasy.
history-withdrawn = hlas vzatý späť

## Last wills

button-will = Môj závet
will-label = Všetci si to prečítajú, keď vypadneš
will-saved = Uložené. Všetci si to prečítajú, keď vypadneš z hry, a dovtedy to môžeš meniť.
will-withdrawn = Nič písané po tebe nezostane.
will-of = { $name } zanecháva závet:
refused-cannot-write-will = Toto môže napísať len hráč, ktorý je ešte v hre, a tak sa nič neuložilo.
