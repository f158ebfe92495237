### The story of what any role does. `$actor`, and mostly `$name`, come with the role in brackets.

story-deed = { $actor } · { $ability }: { $target }.
story-deed-alone = { $actor } · { $ability }.
story-unused = { $actor } · { $ability }: bez využitia.
story-linked = { $actor } vyberá zaľúbencov: { $target }.
story-ignited = { $actor } škrtá zápalkou.
story-blocked = Pre zdržanie z toho nič nie je.
story-swapped = Po výmene je však cieľom { $target }.
story-answer = Výsledok: { $answer }.
story-answer-nobody = nikto
story-answer-side =
    { $side ->
        [mafia] Výsledok: mafia.
       *[town] Výsledok: nie je mafia.
    }
story-answer-alike =
    { $number ->
        [1] Výsledok: rovnaká strana.
       *[other] Výsledok: rôzne strany.
    }
story-answer-count = Mafiánov medzi nimi: { $number }.
story-random = Je to len náhodná odpoveď.
story-framed = Lenže { $name } má pri sebe podstrčené dôkazy.
story-misled = Zdanie klame: { $name }.
story-disguised = { $name } má na karte inú rolu: { $role }.
story-under-cover = { $name } patrí k mafii, ktorá o tom nevie.
story-vouched = { $name } má od začiatku potvrdenú poctivosť.
story-acquainted = Navzájom sa poznajú: { $names }.
story-grudge = { $name } si želá, aby na popravisko išiel jediný človek: { $target }.
story-to-avenge = { $name } volá po pomste a mafia má vraždu navyše.
story-charmed = { $name } podlieha čaru píšťaly.
story-gift =
    { $gift ->
        [vest] { $name } dostáva vestu.
        [gun] { $name } dostáva pištoľ.
       *[question] { $name } dostáva otázku.
    }
story-spotted = { $name } vykúka a mafia to vidí.
story-converted = { $name } mení stranu. Novou je { $side }.
story-became =
    { $why ->
        [turned] { $name } prechádza k mafii. Nová rola: { $role }.
        [promoted] { $name } nastupuje na uvoľnené miesto.
       *[inherited] { $name } dedí rolu: { $role }.
    }
story-revived = { $name } vstáva z mŕtvych.
story-pardoned = { $name } dostáva milosť a poprava nebude.
