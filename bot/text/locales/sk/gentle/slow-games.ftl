setting-rules-last-wills = Listy na rozlúčku
mafia-wake-too = **Prebúdzajú sa aj mafiáni** a vyberajú, koho unesú.
button-will = Môj list na rozlúčku
will-of = { $name } zanecháva list:
