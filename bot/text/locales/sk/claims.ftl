### Claims on record.

button-claim = Vyhlásiť
button-claim-cattani = Som Cattani
button-claim-mafia = Niekto je mafián…
button-claim-honest = Niekto je poctivý…
menu-claim-mafia = Kto je mafián?
menu-claim-honest = Kto je poctivý občan?
claim-about = Vyhlás niečo pred celým mestečkom. Smieš aj klamať. Na konci ukážem, čo bola pravda.
claim-made = Tvoje vyhlásenie je zapísané.
claimed =
    { $name } vyhlasuje: { $assertion ->
        [cattani] „Som Cattani.“
        [mafia] „{ $about } { GENDER($about) ->
                [he] je mafián
                [she] je mafiánka
               *[other] patrí k mafii
            }.“
       *[honest] „{ $about } { GENDER($about) ->
                [he] je poctivý občan
                [she] je poctivá občianka
               *[other] k mafii nepatrí
            }.“
    }
claim-unconfirmed = Tvrdiť môže hocikto hocičo. Ja nič nepotvrdzujem.
refused-cannot-claim = Vyhlásenia smú robiť len živí hráči, a to cez deň.
refused-already-claimed = Toto už dnes od teba zaznelo.
refused-too-many-claims = Viac vyhlásení už dnes urobiť nemôžeš (najviac { $limit } za deň).
