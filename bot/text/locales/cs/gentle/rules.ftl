### Zprávy z ../rules.ftl, které u stolu s mírným příběhem znějí jinak.

rules-night = **V noci** se Cattani zeptá na jednoho hráče a mafie pak vybere, koho unese, všechno v soukromých zprávách. Cattaniho budím, i když je mimo hru, takže nikdo nic nepozná.
rules-must-agree = Když se mafiáni neshodnou všichni, nikoho neunesou.
rules-town-may-spare = Hlasovat můžete i pro to, aby nikdo neodešel.
rules-tie =
    { $tie ->
        [lot] Při rovnosti hlasů se losuje.
        [nobody] Při rovnosti hlasů nikdo neodchází.
        [last_victim] Při rovnosti hlasů rozhodne poslední z unesených, případně los.
       *[runoff] Při rovnosti hlasů přijde druhé kolo a po něm los.
    }
rules-trial = Vybraný hráč se pak smí hájit a k vykázání je potřeba víc hlasů pro než proti.
rules-reveal =
    { $reveal ->
        [role] Kdo vypadne, ve dne i v noci, odhalí svou roli.
        [nothing] Nedozvíte se, jestli jste vykázali poctivého občana, nebo mafiána.
       *[side] Dozvíte se jen to, jestli jste vykázali poctivého občana, nebo mafiána.
    }
rules-dead = **Vyřazení hráči** mlčky přihlížejí.
rules-last-words = **Vyřazení hráči** se smějí rozloučit ({ $time }) a pak už jen mlčky přihlížejí.
rules-talk = Mafiáni, kteří se už poznali, si přese mě mohou psát soukromé zprávy od setmění do svítání, vyřazení kdykoli.
