### Zprávy z ../debrief-roles.ftl, které u stolu s mírným příběhem znějí jinak.

story-ignited = { $actor } odpaluje smradlavé kuličky.
story-grudge = { $name } si přeje, aby z města odešel jediný člověk: { $target }.
story-to-avenge = { $name } volá po odplatě a mafie má únos navíc.
story-gift =
    { $gift ->
        [vest] { $name } dostává talisman.
        [gun] { $name } dostává laso.
       *[question] { $name } dostává otázku.
    }
story-revived = { $name } se vrací do města.
story-pardoned = { $name } dostává milost a nikdo neodchází.
