-- The nine quests of the campaign.

exile.define.quest("first_seal", {
  name = "The First Seal",
  zone = "tang_kiem_nhai",
  giver = "seer",
  briefing = "So another one wakes. Nine seals lie between us and the one who cast us out. The first "
    .. "feeds on the hounds of the canyon. Thin them until it breaks, then kill what it kept. Take "
    .. "the golden gate.",
  thanks = "I heard Gravemaw fall from here. Take these to the Smith; he has been idle too long.",
  items = { bloodstone = 2, dust = 15, gold = 60 },
})
exile.define.quest("drowned_lights", {
  name = "Drowned Lights",
  zone = "drowned_roots",
  giver = "merchant",
  briefing = "My road ran through that swamp, and beacons marked it. Light them again and the seal will "
    .. "lose its grip. Things will come to see who did it. Then there is the Mother, who ate my "
    .. "mules.",
  thanks = "The mules are avenged. I was keeping this for a better customer, but none has lived.",
  items = { fang_amulet = 1, gold = 120 },
})
exile.define.quest("red_keys", {
  name = "The Red Keys",
  zone = "weeping_wood",
  giver = "seer",
  briefing = "Vashka trusts no lock, so she broke her key and sewed the pieces into her favourites. They "
    .. "prowl the Weeping Wood. You will know them by their glow.",
  thanks = "She was one of us, once. Stand still: I will give you what she gave up.",
  items = { bone_relic = 2 },
  points = 1,
})
exile.define.quest("last_shift", {
  name = "The Last Shift",
  zone = "exiles_delving",
  giver = "smith",
  briefing = "I dug in that mine for eleven years. Grull still drives the shift, though none of it is "
    .. "alive. The seal holds as long as they work. End the shift, and mind the roof.",
  thanks = "Good. I made this for the day that I would go down there myself. It is better that you wear it.",
  items = { cuirass = 1, bloodstone = 2 },
})
exile.define.quest("night_office", {
  name = "The Night Office",
  zone = "broken_cloister",
  giver = "seer",
  briefing = "The Abbot opens his door only to one who has kept the vigil. Find the stone Watchers, wake "
    .. "each, and be standing when they have run out of monks.",
  thanks = "He prayed to be spared, and was answered by the wrong god. Five seals are broken. The Sovereign knows "
    .. "your name by now.",
  items = { bone_relic = 2, dust = 30, gold = 250 },
})
exile.define.quest("titans_wake", {
  name = "The Titan's Wake",
  zone = "titans_grave",
  giver = "smith",
  briefing = "The first exile was a giant, and the Sovereign had his bones put to use. It will call its "
    .. "dead when it is hurt, and split the ground when it is dying. Watch where the ground turns "
    .. "red.",
  thanks = "Let him lie, now. There was marrow in that thing older than iron, and some of it has got "
    .. "into you.",
  items = { bloodstone = 3 },
  points = 1,
})
exile.define.quest("ferrymans_toll", {
  name = "The Ferryman's Toll",
  zone = "thousand_fords",
  giver = "merchant",
  briefing = "A thousand fords, and he takes a toll at each. I respect that. But he has put out the "
    .. "beacons so that nobody finds the free ones. Light them, and when his tide comes, step "
    .. "through it.",
  thanks = "And I inherit the tolls. Here is your share. Do not count it in front of me.",
  items = { garnet_ring = 1, gold = 600 },
})
exile.define.quest("heart_of_thorns", {
  name = "The Heart of Thorns",
  zone = "heart_of_thorns",
  giver = "seer",
  briefing = "Thornheart was captain of the palace guard, and he guards it still. His lieutenants carry "
    .. "the keys. His shield turns whatever he faces, so strike after he does, or from behind.",
  thanks = "He held the last door for a master who had forgotten him. It is open. Rest first, and see "
    .. "the Smith.",
  items = { bloodstone = 3, bone_relic = 3, dust = 45 },
})
exile.define.quest("end_of_exile", {
  name = "The End of Exile",
  zone = "boundless_celestial_palace",
  giver = "seer",
  briefing = "I have seen this go many ways, and in most of them you burn. Wake the Watchers, keep the "
    .. "vigil, and go in. When he puts on his crown, stand close, and then do not.",
  thanks = "It is over, and we are free. Yet the device still dreams, and each map that you clear "
    .. "leads to a deeper one. There are sixteen tiers. I cannot see the bottom.",
  items = { bloodstone = 5, bone_relic = 5, gold = 1500 },
  points = 2,
})
