### The rules of Mafiáni, a sentence for each setting.

rules-mafia-quarter = Zhruba čtvrtinu hráčů tvoří tajní mafiáni.
rules-mafia-balanced = Mezi hráči se skrývá tolik mafiánů, aby byly šance co nejvyrovnanější.
rules-mafia-number =
    { $count ->
        [one] Mezi hráči se skrývá jeden mafián.
        [few] Mezi hráči se skrývají { $count } mafiáni.
       *[other] Mezi hráči se skrývá { $count } mafiánů.
    }
rules-town = Ostatní jsou poctiví občané a jeden z nich je komisař Cattani.
rules-extra-roles = Zvláštní role, které jsou ve hře, najdeš níže.
rules-extinction = Hraje se, dokud nezbude jen jedna strana.
rules-parity = Městečko vyhrává, když nezbude žádný mafián. Mafie vyhrává, jakmile počtem dorovná ostatní.
rules-day-first = Hra začíná dnem.

rules-night = **V noci** se Cattani zeptá na jednoho hráče a mafie pak vybere oběť, všechno v soukromých zprávách. Cattaniho budím, i když je mrtvý, takže nikdo nic nepozná.
rules-no-first-kill = První noc se mafiáni jen poznají.
rules-must-agree = Když se mafiáni neshodnou všichni, nikoho nezabijí.
rules-mafia-may-spare = Mafie smí také všechny ušetřit.
rules-fixed-nights = Každý tah běží až do konce.
rules-early-dawn = Tah mafie končí, jakmile se shodne, což může prozradit, zda k ní patří pomalý nebo nepřítomný hráč.
rules-night-cover = Kdo zrovna není na tahu, odpovídá, koho podezírá, takže má každý až do svítání na co klepat.
rules-quiet-nights = Do kanálu se až do rána nepíše.

rules-day = **Ve dne** debatujete a tvrdit smíte cokoli.
rules-vote =
    { $how ->
        [secret] Hlasuje se tajně z nabídky a až na konci se ukážou součty. Rozhodne nejvíc hlasů.
        [menu] Hlasuje se z nabídky. Nadpoloviční většina ukončí den dřív, jinak rozhodne nejvíc hlasů.
       *[reactions] Hlasuje se klepnutím na emoji hráče. Nadpoloviční většina ukončí den dřív, jinak rozhodne nejvíc hlasů.
    }
rules-town-may-spare = Hlasovat můžete i pro to, aby se nepopravovalo.
rules-tie =
    { $tie ->
        [lot] Při rovnosti hlasů se losuje.
        [nobody] Při rovnosti hlasů se nepopravuje.
        [last_victim] Při rovnosti hlasů rozhodne poslední oběť, případně los.
       *[runoff] Při rovnosti hlasů přijde druhé kolo a po něm los.
    }
rules-trial = Vybraný hráč se pak smí hájit a k popravě je potřeba víc hlasů pro než proti.
rules-reveal =
    { $reveal ->
        [role] Každá smrt, ve dne i v noci, odhalí roli.
        [nothing] Nedozvíte se, jestli jste popravili poctivého občana, nebo mafiána.
       *[side] Dozvíte se jen to, jestli jste popravili poctivého občana, nebo mafiána.
    }

rules-dead = **Mrtví** mlčky přihlížejí.
rules-last-words = **Mrtví** smějí pronést poslední slova ({ $time }) a pak už jen mlčky přihlížejí.
rules-blind-dead = Nevidí víc než městečko.
rules-talk = Mafiáni, kteří se už poznali, si přese mě mohou psát soukromé zprávy od setmění do svítání, mrtví kdykoli.
rules-commands =
    Tlačítko **Tvůj tah** otevře, co právě můžeš udělat, a pod **Moje role** najdeš všechno, co víš. Kdo se jen dívá, může si pod **Tvůj tah** tipnout mafii.
    `/mafiani nová` · `výuka` · `stav` · `ovládání` · `odejít` · `ukončit` · `oslovení`
    V anglickém Discordu: `new` · `tutorial` · `status` · `controls` · `leave` · `stop` · `pronouns`

## Set-ups

rules-some-mafia = Mezi hráči se skrývají mafiáni.
rules-open = Role najdeš níže a všichni vědí, které se rozdaly.
rules-semi-open = Role najdeš níže, ale nikdo se nedozví, co určil los 🎲.
rules-closed = Sestava je tajná: role se berou z těch, které najdeš níže, a nikdo se nedozví, které se rozdaly ani kolikrát.
rules-surprise = Sestava se vylosuje na začátku hry a od té chvíle ji tahle nápověda popisuje.
rules-citizens-fill-up = Zbylá místa obsadí poctiví občané.
rules-both-fill-up = Zbylá místa obsadí poctiví občané, případně mafiáni, je-li jich v seznamu málo.
rules-deck = Role
rules-one-of = Jedna z rolí: { $roles }
rules-at-sizes = při počtu hráčů { $sizes }
rules-third-sides = Kdo hraje na vlastní pěst, vyhrává podle své karty a může porazit městečko i mafii.
rules-draw = Když { $rounds } kol po sobě nikdo nevypadne, hra končí remízou.
rules-night-of-roles = **V noci** táhnou jednotlivé role a mafie si pak vybere cíl, všechno v soukromých zprávách. Roli budím, i když ji nikdo ve hře nemá, takže nikdo nic nepozná.
rules-shared-night-of-roles = **V noci** si mafie vybere cíl a táhnou i případné další role, všichni naráz a v soukromých zprávách. Mafiáni se znají od rozdání.
rules-reveal-any-side = Dozvíte se jen to, na čí straně vybraný hráč stál.
rules-dead-may-return = Někdo z nich se ještě může vrátit, a tak si spolu psát nemohou.
rules-talk-mafia-only = Mafiáni, kteří se už poznali, si přese mě mohou psát soukromé zprávy od setmění do svítání.
rules-talk-by-day-mafia-only = Mafiáni, kteří se už poznali, si přese mě mohou kdykoli psát soukromé zprávy.
rules-other-circles = V noci si takto mohou psát i další role, které se navzájem znají.

## Looking a role up

command-role = role
command-role-about = Ukáže kartu role
option-name = název
option-role-name-about = Vyber roli ze seznamu, nebo ji napiš. Bez názvu uvidíš všechny
role-filed-under = { $group } · v sestavě: { $key }
no-such-role = Roli „{ $typed }“ neznám.
no-such-role-but = Roli „{ $typed }“ neznám. Nemyslíš některou z těchto?
