### The story of what any role does. `$actor`, and mostly `$name`, come with the role in brackets.

story-deed = { $actor } · { $ability }: { $target }.
story-deed-alone = { $actor } · { $ability }.
story-unused = { $actor } · { $ability }: bez využití.
story-linked = { $actor } vybírá milence: { $target }.
story-ignited = { $actor } škrtá sirkou.
story-blocked = Kvůli zdržení z toho nic není.
story-swapped = Po prohození je ale cílem { $target }.
story-answer = Výsledek: { $answer }.
story-answer-nobody = nikdo
story-answer-side =
    { $side ->
        [mafia] Výsledek: mafie.
       *[town] Výsledek: není mafie.
    }
story-answer-alike =
    { $number ->
        [1] Výsledek: stejná strana.
       *[other] Výsledek: různé strany.
    }
story-answer-count = Mafiánů mezi nimi: { $number }.
story-random = Je to jen náhodná odpověď.
story-framed = Jenže { $name } má u sebe podstrčené důkazy.
story-misled = Zdání klame: { $name }.
story-disguised = { $name } má na kartě jinou roli: { $role }.
story-under-cover = { $name } patří k mafii, která o tom neví.
story-vouched = { $name } má od začátku potvrzenou poctivost.
story-acquainted = Navzájem se znají: { $names }.
story-grudge = { $name } si přeje, aby na popraviště šel jediný člověk: { $target }.
story-to-avenge = { $name } volá po pomstě a mafie má vraždu navíc.
story-charmed = { $name } podléhá kouzlu píšťaly.
story-gift =
    { $gift ->
        [vest] { $name } dostává vestu.
        [gun] { $name } dostává pistoli.
       *[question] { $name } dostává otázku.
    }
story-spotted = { $name } vykukuje a mafie to vidí.
story-converted = { $name } mění stranu. Novou je { $side }.
story-became =
    { $why ->
        [turned] { $name } přechází k mafii. Nová role: { $role }.
        [promoted] { $name } nastupuje na uvolněné místo.
       *[inherited] { $name } dědí roli: { $role }.
    }
story-revived = { $name } vstává z mrtvých.
story-pardoned = { $name } dostává milost a poprava se nekoná.
