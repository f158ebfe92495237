### Claims on record.

button-claim = Prohlásit
button-claim-cattani = Jsem Cattani
button-claim-mafia = Někdo je mafián…
button-claim-honest = Někdo je poctivý…
menu-claim-mafia = Kdo je mafián?
menu-claim-honest = Kdo je poctivý občan?
claim-about = Prohlas něco před celým městečkem. Smíš i lhát. Na konci ukážu, co byla pravda.
claim-made = Tvé prohlášení je zapsané.
claimed =
    { $name } prohlašuje: { $assertion ->
        [cattani] „Jsem Cattani.“
        [mafia] „{ $about } { GENDER($about) ->
                [he] je mafián
                [she] je mafiánka
               *[other] patří k mafii
            }.“
       *[honest] „{ $about } { GENDER($about) ->
                [he] je poctivý občan
                [she] je poctivá občanka
               *[other] k mafii nepatří
            }.“
    }
claim-unconfirmed = Tvrdit může kdokoli cokoli. Já nic nepotvrzuji.
refused-cannot-claim = Prohlášení smějí dávat jen živí hráči, a to ve dne.
refused-already-claimed = Tohle už dnes od tebe zaznělo.
refused-too-many-claims = Jeden hráč smí za den udělat nejvýš { $limit } prohlášení.
