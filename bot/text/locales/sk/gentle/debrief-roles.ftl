### The messages of ../debrief-roles.ftl that a gentle table hears differently.

story-ignited = { $actor } odpaľuje smradľavé guľôčky.
story-grudge = { $name } si želá, aby z mesta odišiel jediný človek: { $target }.
story-to-avenge = { $name } volá po odplate a mafia má únos navyše.
story-gift =
    { $gift ->
        [vest] { $name } dostáva talizman.
        [gun] { $name } dostáva laso.
       *[question] { $name } dostáva otázku.
    }
story-revived = { $name } sa vracia do mesta.
story-pardoned = { $name } dostáva milosť a nikto neodchádza.
