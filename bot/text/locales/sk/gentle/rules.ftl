### The messages of ../rules.ftl that a gentle table hears differently.

rules-night = **V noci** sa Cattani opýta na jedného hráča a mafia si potom vyberie, koho unesie, všetko v súkromných správach. Cattaniho budím, aj keď je mimo hry, takže nikto nič nezbadá.
rules-must-agree = Ak sa mafiáni nezhodnú všetci, nikoho neunesú.
rules-town-may-spare = Hlasovať môžete aj za to, aby nikto neodišiel.
rules-tie =
    { $tie ->
        [lot] Pri rovnosti hlasov sa žrebuje.
        [nobody] Pri rovnosti hlasov nikto neodchádza.
        [last_victim] Pri rovnosti hlasov rozhodne posledný z unesených, prípadne žreb.
       *[runoff] Pri rovnosti hlasov príde druhé kolo a po ňom žreb.
    }
rules-trial = Vybraný hráč sa potom smie brániť a na vyhostenie treba viac hlasov za ako proti.
rules-reveal =
    { $reveal ->
        [role] Kto vypadne, cez deň aj v noci, odhalí svoju rolu.
        [nothing] Nedozviete sa, či ste vyhostili poctivého občana, alebo mafiána.
       *[side] Dozviete sa len to, či ste vyhostili poctivého občana, alebo mafiána.
    }
rules-dead = **Vyradení hráči** sa mlčky prizerajú.
rules-last-words = **Vyradení hráči** sa smú rozlúčiť ({ $time }) a potom sa už len mlčky prizerajú.
rules-talk = Mafiáni, ktorí sa už spoznali, si cezo mňa môžu písať súkromné správy od zotmenia do svitania, vyradení kedykoľvek.
