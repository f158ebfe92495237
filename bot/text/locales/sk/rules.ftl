### The rules of Mafiáni, a sentence for each setting.

rules-mafia-quarter = Zhruba štvrtinu hráčov tvoria tajní mafiáni.
rules-mafia-balanced = Medzi hráčmi sa skrýva toľko mafiánov, aby boli šance čo najvyrovnanejšie.
rules-mafia-number =
    Medzi hráčmi sa { $count ->
        [one] skrýva jeden mafián
        [few] skrývajú { $count } mafiáni
       *[other] skrýva { $count } mafiánov
    }.
rules-town = Ostatní sú poctiví občania a jeden z nich je komisár Cattani.
rules-extra-roles = Špeciálne roly, ktoré sú v hre, nájdeš nižšie.
rules-extinction = Hrá sa, kým nezostane len jedna strana.
rules-parity = Mestečko vyhráva, keď nezostane ani jeden mafián. Mafia vyhráva, len čo sa počtom vyrovná ostatným.
rules-day-first = Hra sa začína dňom.

rules-night = **V noci** sa Cattani opýta na jedného hráča a mafia si potom vyberie obeť, všetko v súkromných správach. Cattaniho budím, aj keď je mŕtvy, takže nikto nič nezbadá.
rules-no-first-kill = V prvú noc sa mafiáni iba spoznajú.
rules-must-agree = Ak sa mafiáni nezhodnú všetci, nikoho nezabijú.
rules-mafia-may-spare = Mafia smie aj všetkých ušetriť.
rules-fixed-nights = Každý ťah beží až do konca.
rules-early-dawn = Ťah mafie sa končí, len čo sa zhodne, čo môže prezradiť, či k nej patrí pomalý alebo neprítomný hráč.
rules-night-cover = Kto práve nie je na ťahu, odpovedá, koho podozrieva, takže každý má až do svitania na čo ťukať.
rules-quiet-nights = Do kanála sa až do rána nepíše.

rules-day = **Cez deň** debatujete a tvrdiť smiete čokoľvek.
rules-vote =
    { $how ->
        [secret] Hlasuje sa tajne z ponuky a až na konci sa ukážu súčty. Rozhodne najviac hlasov.
        [menu] Hlasuje sa z ponuky. Nadpolovičná väčšina ukončí deň skôr, inak rozhodne najviac hlasov.
       *[reactions] Hlasuje sa ťuknutím na emoji hráča. Nadpolovičná väčšina ukončí deň skôr, inak rozhodne najviac hlasov.
    }
rules-town-may-spare = Hlasovať môžete aj za to, aby sa nepopravovalo.
rules-tie =
    { $tie ->
        [lot] Pri rovnosti hlasov sa žrebuje.
        [nobody] Pri rovnosti hlasov sa nepopravuje.
        [last_victim] Pri rovnosti hlasov rozhodne posledná obeť, prípadne žreb.
       *[runoff] Pri rovnosti hlasov príde druhé kolo a po ňom žreb.
    }
rules-trial = Vybraný hráč sa potom smie brániť a na popravu treba viac hlasov za ako proti.
rules-reveal =
    { $reveal ->
        [role] Každá smrť, cez deň aj v noci, odhalí rolu.
        [nothing] Nedozviete sa, či ste popravili poctivého občana, alebo mafiána.
       *[side] Dozviete sa len to, či ste popravili poctivého občana, alebo mafiána.
    }

rules-dead = **Mŕtvi** sa mlčky prizerajú.
rules-last-words = **Mŕtvi** smú povedať posledné slová ({ $time }) a potom sa už len mlčky prizerajú.
rules-blind-dead = Nevidia viac ako mestečko.
rules-talk = Mafiáni, ktorí sa už spoznali, si cezo mňa môžu písať súkromné správy od zotmenia do svitania, mŕtvi kedykoľvek.
rules-commands =
    Tlačidlo **Tvoj ťah** otvorí, čo práve môžeš urobiť, a pod tlačidlom **Moja rola** nájdeš všetko, čo vieš. Kto sa len pozerá, môže si cez **Tvoj ťah** tipnúť mafiu.
    `/mafiani new` · `tutorial` · `status` · `controls` · `leave` · `stop` · `pronouns`
    V českom Discorde: `nová` · `výuka` · `stav` · `ovládání` · `odejít` · `ukončit` · `oslovení`

## Set-ups

rules-some-mafia = Medzi hráčmi sa skrývajú mafiáni.
rules-open = Roly nájdeš nižšie a všetci vedia, ktoré sa rozdali.
rules-semi-open = Roly nájdeš nižšie, ale nikto sa nedozvie, čo určil žreb 🎲.
rules-closed = Zostava je tajná: roly sa berú z tých, ktoré nájdeš nižšie, a nikto sa nedozvie, ktoré sa rozdali ani koľkokrát.
rules-surprise = Zostava sa vyžrebuje na začiatku hry a od tej chvíle ju tento pomocník opisuje.
rules-citizens-fill-up = Zvyšné miesta obsadia poctiví občania.
rules-both-fill-up = Zvyšné miesta obsadia poctiví občania, prípadne mafiáni, ak ich je v zozname málo.
rules-deck = Roly
rules-one-of = Jedna z rol: { $roles }
rules-at-sizes = pri počte hráčov { $sizes }
rules-third-sides = Kto hrá na vlastnú päsť, vyhráva podľa svojej karty a môže poraziť mestečko aj mafiu.
rules-draw = Ak { $rounds } kôl po sebe nikto nevypadne, hra sa končí remízou.
rules-night-of-roles = **V noci** sú na ťahu jednotlivé roly a mafia si potom vyberie cieľ, všetko v súkromných správach. Rolu budím, aj keď ju nikto v hre nemá, takže nikto nič nezbadá.
rules-shared-night-of-roles = **V noci** si mafia vyberie cieľ a na ťahu sú aj prípadné ďalšie roly, všetci naraz a v súkromných správach. Mafiáni sa poznajú od rozdania.
rules-reveal-any-side = Dozviete sa len to, na čej strane vybraný hráč stál.
rules-dead-may-return = Niekto z nich sa ešte môže vrátiť, a tak si spolu písať nemôžu.
rules-talk-mafia-only = Mafiáni, ktorí sa už spoznali, si cezo mňa môžu písať súkromné správy od zotmenia do svitania.
rules-talk-by-day-mafia-only = Mafiáni, ktorí sa už spoznali, si cezo mňa môžu kedykoľvek písať súkromné správy.
rules-other-circles = V noci si takto môžu písať aj ďalšie roly, ktoré sa navzájom poznajú.

## Looking a role up

command-role = role
command-role-about = Ukáže kartu roly
option-name = name
option-role-name-about = Vyber rolu zo zoznamu alebo ju napíš. Bez názvu uvidíš všetky
role-filed-under = { $group } · v zostave: { $key }
no-such-role = Rolu „{ $typed }“ nepoznám.
no-such-role-but = Rolu „{ $typed }“ nepoznám. Nemyslíš niektorú z týchto?
