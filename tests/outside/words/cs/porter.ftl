role-porter =
    { GENDER($holder) ->
        [she] vrátná
       *[other] vrátný
    }
role-porter-short = Každou noc jednoho hráče ochrání a dozví se, kdo ho navštívil
role-porter-card =
    Každou noc hlídáš dveře jednoho z ostatních hráčů. Je chráněn a ty se dozvíš, kdo přišel.
    Vyhráváš s městečkem.
ability-mind-door = Služba u dveří
ballot-mind-door = { $round }. noc. Čí dveře pohlídáš?
ballot-mind-door-about = Bude chráněn a ráno se dozvíš, kdo ho navštívil.
