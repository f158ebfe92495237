### What the roles' powers come to in a game of Mafiáni, as the players are told it.

## Parts of other lines

just = { $name }
with-detail = { $name } ({ $detail })

## The deal

deal-players = Kolik mafiánů se skrývá mezi těmito { $players } hráči, se neví:
spoken-deal-players = Kolik se mezi vámi skrývá mafiánů, to se neví.
deal-open = **Role ve hře:** { $roles }.
deal-semi-open = **Sestava:** { $roles }. Co padlo v losování, je tajné.
deal-closed = **Sestava je tajná.** Ve hře mohou být jen tyto role: { $roles }.
deal-several = { $count }× { $role }
deal-one-of = jedna z rolí ({ $roles })
role-limits = **V této hře:** { $limits }.
role-shown = { $name } má tuto roli a já to potvrzuji: **{ $role }**.

## The calls of the night

roles-wake =
    { $count ->
        [1] Probouzí se { $roles }.
       *[other] Probouzejí se { $roles }.
    }
many-wake = Probouzejí se všichni, kdo mají potmě něco na práci.
nobody-wakes = Zatím se nikdo ani nehne.
mafia-wake-alone = **Probouzejí se mafiáni** a vybírají oběť.
mafia-meet-alone = **Probouzejí se mafiáni** a seznamují se. Dnes ještě nechají městečko na pokoji.

## Moves

ballot-answer-at-dawn = Odpověď dostaneš za svítání. Do konce svého tahu můžeš volbu změnit.
ballot-kill-again = { $round }. noc. Pomsta: kdo bude druhou obětí?
option-not-tonight = Dnes ne
uses-left = Zbývá použití: { $count }
charges = { $icon } { $ability } · zbývá použití: { $count }
button-other-move = Další tah

## What an ability finds

report = { $icon } **{ $ability }:** { $found }
report-none = Bez výsledku.
report-role = { $name } má roli: **{ $role }**.
report-same = { $names } stojí **na stejné straně**.
report-different = { $names } stojí **na různých stranách**.
report-neighbours = Vedle tebe: { $names }. Z toho mafiánů: **{ $count }**.
report-trail =
    { $count ->
        [0] { $name } · stopy nevedou **k nikomu**.
       *[other] { $name } · na konci stop: **{ $names }**.
    }
report-callers =
    { $count ->
        [0] { $name } · **žádná jiná návštěva**.
       *[other] { $name } · na návštěvě: **{ $names }**.
    }
report-glimpse = Někdo z nich patří k mafii: **{ $names }**.
spotted = 👀 Mafie si všimla, že se někdo dívá: **{ $name }**.

## What befalls a seat

mark-vest = 🦺 Dostáváš darem **vestu**. Zastaví jeden noční útok.
mark-gun = 🔫 Dostáváš darem **pistoli** s jedním nábojem. Výstřel ti nabídnu každou noc, dokud ho nevyužiješ.
mark-question = 🔎 Dostáváš darem **jednu otázku**: jestli někdo patří k mafii. Nabídnu ti ji každou noc, dokud ji nepoložíš.
mark-charmed = 🎶 **Jsi pod vlivem krysařovy píšťaly.** Role i strana ti zůstávají, ale jakmile krysař okouzlí všechny ve hře, vyhraje.
mark-grudge = 📝 Tvým cílem je **{ $name }**. Vyhraješ, když městečko tvůj cíl odsoudí.
mark-to-avenge = 🧢 { $name } je pryč a rodina se chce mstít. Příští noc vybíráte **dva hráče**.
survived-by-vest = V noci na tebe někdo zaútočil, ale zachránila tě vesta.
survived-again = V noci si pro tebe někdo přišel, ale odešel s prázdnou.
lives-left = 🦺 Kolik útoků ještě přežiješ: { $count }
role-changed =
    { $why ->
        [turned] V noci si pro tebe přišla mafie a ty se k ní přidáváš.
        [inherited] Hráč, po kterém dědíš, je pryč. Jeho role i strana jsou teď tvoje.
       *[promoted] Místo se uvolnilo a od začátku bylo určeno tobě.
    }
known-new-role = Tvá nová role: **{ $role }**
recruited = 📿 **Tvou stranou je teď { $side }.** Role ti zůstává, ale vyhráváš jen s novou stranou.

## Circles

circle-masons = 🤝 Spiklenci
circle-sect = 📿 Sekta
circle-members =
    { $count ->
        [0] **{ $circle }**: zatím jen ty.
       *[other] **{ $circle }**: kromě tebe { $names }.
    }
circle-talk = 💬 V noci se můžete domlouvat: napiš mi soukromou zprávu.
under-cover =
    { $count ->
        [0] Mafie jsi jen ty.
       *[other] Zbytek mafie: { $names }. O tobě nevědí.
    }
refused-chat-circles = Tohle nikdo další nečte. Mezi hráči ve hře předávám zprávy jen těm, kdo se navzájem znají, a zpravidla jen v noci. S městečkem mluv v kanálu { $channel }.

## By day

morning-victims = **Noc nepřežili: { $names }.**
executed-third = **Na popraviště jde { $name }.** Strana: **{ $side }**.
pardoned = **{ $name } dostává milost.** Nikdo jiný dnes odsouzen nebude.
silenced = **{ $name } dnes musí mlčet**, ale hlasovat může.
you-are-silenced = 🤐 **Dnes musíš mlčet.** Hlasovat můžeš dál, reakcí pod hlasováním nebo tlačítkem **{ button-move }**.
gagged-keep-silent = V kanálu { $channel } musíš až do setmění mlčet. Smíš tam jen hlasovat.
refused-silenced = Dnes musíš mlčet. Hlasovat můžeš dál.
shot-about = Koho si vybereš? Uvidí to celé městečko a dozví se tvou roli.
shot-confirm = Opravdu **{ $name }**? Tohle nejde vzít zpět.
button-fire = Ano, do toho
button-not-now = Teď ne
refused-cannot-act = To teď nejde. Je k tomu potřeba správná role, zbývající použití a běžící debata.
acted-by-day = { $icon } **{ $ability }!** Protivníkem je { $target }.
dead-duel = Před celým městečkem prohráváš souboj.
votes-void = Kdo pro tohoto hráče hlasoval, ať hlasuje znovu. Ostatní hlasy platí.
vote-again = { $name } už nehraje, a tak tvůj hlas propadl. Hlasuj prosím znovu v kanálu { $channel }.

## Coming back

revived = **{ $name } se vrací do hry.**
you-are-back = **Vracíš se do hry** se svou dosavadní rolí. V kanálu { $channel } můžeš zase mluvit i hlasovat.
dead-may-return = V této hře se vyřazení mohou vrátit. Proto spolu nemohou mluvit, sledovat noc ani tipovat mafii.
refused-chat-may-return = Tohle nikdo další nečte. { dead-may-return }
panel-out = { panel-dead } { dead-may-return }

## For those who watch the night

seen-blocked = ⛔ { $actor } · { $ability } · zablokováno
seen-swapped = 🔀 { $actor } · { $ability } · prohozeno: { $chosen } → { $reached }
seen-stopped =
    { $fate ->
        [away] 🛡️ { $name } uniká, protože není doma.
        [protected] 🛡️ { $name } uniká. Ochranu poskytuje { $saviour }.
        [cured] 🛡️ { $name } uniká. Záchranu přináší { $saviour }.
        [guarded] 🛡️ { $name } uniká. Do cesty se staví { $saviour }.
        [turned] 🔄 { $name } se přidává k mafii.
       *[other] 🛡️ { $name } uniká bez cizí pomoci.
    }

## The ending

wins-beside = 🏅 { $name } dosahuje vlastního cíle a vyhrává.
drawn-out = Několik dní a nocí nikdo nevypadl, a tak hra končí remízou.
outcome-serial-killer = Sériový vrah
outcome-arsonist = Žhář
outcome-sect = Sekta
outcome-piper = Krysař
outcome-alone = Samotář
