### What the roles' powers come to in a game of Mafiáni, as the players are told it.

## Parts of other lines

just = { $name }
with-detail = { $name } ({ $detail })

## The deal

deal-players = Koľko mafiánov sa skrýva medzi týmito { $players } hráčmi, sa nevie:
spoken-deal-players = Koľko sa medzi vami skrýva mafiánov, to sa nevie.
deal-open = **Roly v hre:** { $roles }.
deal-semi-open = **Zostava:** { $roles }. Čo padlo v žrebovaní, je tajné.
deal-closed = **Zostava je tajná.** V hre môžu byť len tieto roly: { $roles }.
deal-several = { $count }× { $role }
deal-one-of = jedna z rolí ({ $roles })
role-limits = **V tejto hre:** { $limits }.
role-shown = { $name } má túto rolu a ja to potvrdzujem: **{ $role }**.

## The calls of the night

roles-wake =
    { $count ->
        [1] Prebúdza sa { $roles }.
       *[other] Prebúdzajú sa { $roles }.
    }
many-wake = Prebúdzajú sa všetci, čo majú potme niečo na práci.
nobody-wakes = Zatiaľ sa nikto ani nepohne.
mafia-wake-alone = **Prebúdzajú sa mafiáni** a vyberajú si obeť.
mafia-meet-alone = **Prebúdzajú sa mafiáni** a zoznamujú sa. Dnes ešte nechajú mestečko na pokoji.

## Moves

ballot-answer-at-dawn = Odpoveď dostaneš na svitaní. Do konca svojho ťahu môžeš voľbu zmeniť.
ballot-kill-again = { $round }. noc. Pomsta: kto bude druhou obeťou?
option-not-tonight = Dnes nie
uses-left = Zostáva použití: { $count }
charges = { $icon } { $ability } · zostáva použití: { $count }
button-other-move = Ďalší ťah

## What an ability finds

report = { $icon } **{ $ability }:** { $found }
report-none = Bez výsledku.
report-role = { $name } má rolu: **{ $role }**.
report-same = { $names } stoja **na rovnakej strane**.
report-different = { $names } stoja **na rôznych stranách**.
report-neighbours = Vedľa teba: { $names }. Z toho mafiánov: **{ $count }**.
report-trail =
    { $count ->
        [0] { $name } · stopy nevedú **k nikomu**.
       *[other] { $name } · na konci stôp: **{ $names }**.
    }
report-callers =
    { $count ->
        [0] { $name } · **žiadna iná návšteva**.
       *[other] { $name } · na návšteve: **{ $names }**.
    }
report-glimpse = Niekto z nich patrí k mafii: **{ $names }**.
spotted = 👀 Mafia si všimla, že sa niekto pozerá: **{ $name }**.

## What befalls a seat

mark-vest = 🦺 Dostávaš do daru **vestu**. Zastaví jeden nočný útok.
mark-gun = 🔫 Dostávaš do daru **pištoľ** s jedným nábojom. Výstrel ti ponúknem každú noc, kým ho nevyužiješ.
mark-question = 🔎 Dostávaš do daru **jednu otázku**: či niekto patrí k mafii. Ponúknem ti ju každú noc, kým ju nepoložíš.
mark-charmed = 🎶 **Si pod vplyvom potkaniarovej píšťaly.** Rola aj strana ti zostávajú, ale len čo potkaniar očarí všetkých v hre, vyhrá.
mark-grudge = 📝 Tvojím cieľom je **{ $name }**. Vyhráš, keď mestečko tvoj cieľ odsúdi.
mark-to-avenge = 🧢 { $name } je preč a rodina sa chce pomstiť. Ďalšiu noc vyberáte **dvoch hráčov**.
survived-by-vest = V noci na teba niekto zaútočil, ale zachránila ťa vesta.
survived-again = V noci si po teba niekto prišiel, ale odišiel naprázdno.
lives-left = 🦺 Koľko útokov ešte prežiješ: { $count }
role-changed =
    { $why ->
        [turned] V noci si po teba prišla mafia a ty sa k nej pridávaš.
        [inherited] Hráč, po ktorom dedíš, je preč. Jeho rola aj strana sú teraz tvoje.
       *[promoted] Miesto sa uvoľnilo a od začiatku bolo určené tebe.
    }
known-new-role = Tvoja nová rola: **{ $role }**
recruited = 📿 **Tvojou stranou je teraz { $side }.** Rola ti zostáva, ale vyhrávaš len s novou stranou.

## Circles

circle-masons = 🤝 Sprisahanci
circle-sect = 📿 Sekta
circle-members =
    { $count ->
        [0] **{ $circle }**: zatiaľ len ty.
       *[other] **{ $circle }**: okrem teba { $names }.
    }
circle-talk = 💬 V noci sa môžete dohovárať: napíš mi súkromnú správu.
under-cover =
    { $count ->
        [0] Mafia si len ty.
       *[other] Zvyšok mafie: { $names }. O tebe nevedia.
    }
refused-chat-circles = Toto nikto ďalší nečíta. Medzi hráčmi v hre doručujem správy len tým, čo sa navzájom poznajú, a spravidla len v noci. S mestečkom sa rozprávaj v kanáli { $channel }.

## By day

morning-victims = **Noc neprežili: { $names }.**
executed-third = **Na popravisko ide { $name }.** Strana: **{ $side }**.
pardoned = **{ $name } dostáva milosť.** Nikto iný dnes odsúdený nebude.
silenced = **{ $name } dnes musí mlčať**, ale hlasovať môže.
you-are-silenced = 🤐 **Dnes musíš mlčať.** Hlasovať môžeš ďalej, reakciou pod hlasovaním alebo tlačidlom **{ button-move }**.
gagged-keep-silent = V kanáli { $channel } musíš až do zotmenia mlčať. Smieš tam len hlasovať.
refused-silenced = Dnes musíš mlčať. Hlasovať môžeš ďalej.
shot-about = Koho si vyberieš? Uvidí to celé mestečko a dozvie sa tvoju rolu.
shot-confirm = Naozaj **{ $name }**? Toto sa nedá vziať späť.
button-fire = Áno, do toho
button-not-now = Teraz nie
refused-cannot-act = To teraz nejde. Treba na to správnu rolu, zostávajúce použitie a prebiehajúcu debatu.
acted-by-day = { $icon } **{ $ability }!** Protivníkom je { $target }.
dead-duel = Pred celým mestečkom prehrávaš súboj.
votes-void = Kto za tohto hráča hlasoval, nech hlasuje znova. Ostatné hlasy platia.
vote-again = { $name } už nehrá, a tak tvoj hlas prepadol. Hlasuj, prosím, znova v kanáli { $channel }.

## Coming back

revived = **{ $name } sa vracia do hry.**
you-are-back = **Vraciaš sa do hry** so svojou doterajšou rolou. V kanáli { $channel } môžeš zasa hovoriť aj hlasovať.
dead-may-return = V tejto hre sa vyradení môžu vrátiť. Preto sa nemôžu spolu rozprávať, sledovať noc ani tipovať mafiu.
refused-chat-may-return = Toto nikto ďalší nečíta. { dead-may-return }
panel-out = { panel-dead } { dead-may-return }

## For those who watch the night

seen-blocked = ⛔ { $actor } · { $ability } · zablokované
seen-swapped = 🔀 { $actor } · { $ability } · vymenené: { $chosen } → { $reached }
seen-stopped =
    { $fate ->
        [away] 🛡️ { $name } uniká, pretože nie je doma.
        [protected] 🛡️ { $name } uniká. Ochranu poskytuje { $saviour }.
        [cured] 🛡️ { $name } uniká. Záchranu prináša { $saviour }.
        [guarded] 🛡️ { $name } uniká. Do cesty sa stavia { $saviour }.
        [turned] 🔄 { $name } sa pridáva k mafii.
       *[other] 🛡️ { $name } uniká bez cudzej pomoci.
    }

## The ending

wins-beside = 🏅 { $name } dosahuje vlastný cieľ a vyhráva.
drawn-out = Niekoľko dní a nocí nikto nevypadol, a tak sa hra končí remízou.
outcome-serial-killer = Sériový vrah
outcome-arsonist = Podpaľač
outcome-sect = Sekta
outcome-piper = Potkaniar
outcome-alone = Samotár
