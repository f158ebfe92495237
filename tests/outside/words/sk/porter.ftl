role-porter =
    { GENDER($holder) ->
        [she] vrátnička
       *[other] vrátnik
    }
role-porter-short = Každú noc jedného hráča ochráni a dozvie sa, kto ho navštívil
role-porter-card =
    Každú noc strážiš dvere jedného z ostatných hráčov. Je chránený a ty sa dozvieš, kto prišiel.
    Vyhrávaš s mestečkom.
ability-mind-door = Služba pri dverách
ballot-mind-door = { $round }. noc. Čie dvere postrážiš?
ballot-mind-door-about = Bude chránený a ráno sa dozvieš, kto ho navštívil.
