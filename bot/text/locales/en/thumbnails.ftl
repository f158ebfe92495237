### The small pictures in words, for those who cannot see them.

thumbnail-night = The moon over Palermo's cathedral.
thumbnail-rooftop = A cat on a roof, under the moon and the stars.
thumbnail-sunrise = The sun rises behind the cathedral, and birds fly over it.
thumbnail-grave = A crow on a graveyard cross, against a red dawn.
thumbnail-getaway = A black car speeds out of town at dawn.
thumbnail-gallows = Empty gallows at sunset.
thumbnail-gallows-hat = A mafioso's hat lies under the gallows at sunset.
thumbnail-ferry = Someone with a suitcase waves from a ferry at sunset.
thumbnail-ferry-hat = Someone in a mafioso's hat waves from a ferry at sunset.
thumbnail-scales = The scales of justice stand level.
