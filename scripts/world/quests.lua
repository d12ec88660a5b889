-- The nine quests of the campaign.

exile.define.quest("first_seal", {
  name = "The First Seal",
  zone = "tang_kiem_nhai",
  giver = "seer",
  briefing = "So another one wakes. Nine seals lie between us and the one who cast us out. The first "
    .. "feeds on the hounds of the canyon. Thin them until it breaks, then kill what it kept. Take "
    .. "the golden gate.",
  thanks = "I heard Gravemaw fall from here. So did others: there is a Merchant at our fire now, and he "
    .. "has woken the blue gate. Keep these until we find a smith.",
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
  thanks = "She told you to ask me something. Not yet. Stand still: I will give you what she gave up.",
  items = { bone_relic = 2 },
  points = 1,
})
exile.define.quest("last_shift", {
  name = "The Last Shift",
  zone = "exiles_delving",
  giver = "smith",
  briefing = "I dug in that mine for eleven years. Grull still drives the shift, and keeps those who "
    .. "slacken in cages. The seal holds as long as they do. Let them out, and mind the roof.",
  thanks = "Good. I made this for the day that I would go down there myself. It is better that you wear "
    .. "it. And a woman came up behind you, with her arms full of maps.",
  items = { cuirass = 1, bloodstone = 2 },
})
exile.define.quest("night_office", {
  name = "The Night Office",
  zone = "broken_cloister",
  giver = "seer",
  briefing = "The Abbot opens his door only to one who has kept the vigil. Find the stone Watchers, wake "
    .. "each, and be standing when they have run out of monks.",
  thanks = "So you have read it. Yes: I was the oracle. I told him to send the dreamers away, and then I "
    .. "had a dream myself. I have been wrong once, and I want to see whether it was then or now.",
  items = { bone_relic = 2, dust = 30, gold = 250 },
})
exile.define.quest("titans_wake", {
  name = "The Titan's Wake",
  zone = "titans_grave",
  giver = "smith",
  briefing = "The first exile was a giant, and the Sovereign had his bones put to use. Totems keep the "
    .. "dead at their posts; break them. He will call his hounds when he is hurt, and split the "
    .. "ground when he is dying.",
  thanks = "Let him lie, now. There was marrow in that thing older than iron, and some of it has got "
    .. "into you.",
  items = { bloodstone = 3 },
  points = 1,
})
exile.define.quest("ferrymans_toll", {
  name = "The Ferryman's Toll",
  zone = "thousand_fords",
  giver = "merchant",
  briefing = "A thousand fords, and he takes a toll at each. I respect that. But one of his drowned fares "
    .. "still carries a light, and knows the free way over. Stay with it, and when his tide comes, "
    .. "step through it.",
  thanks = "And I inherit the tolls. Here is your share. Do not count it in front of me.",
  items = { garnet_ring = 1, gold = 600 },
})
exile.define.quest("heart_of_thorns", {
  name = "The Heart of Thorns",
  zone = "heart_of_thorns",
  giver = "seer",
  briefing = "Thornheart was captain of the palace guard, and he guards it still. A thief has run off with "
    .. "his key. His shield turns whatever he faces, so strike after he does, or from behind.",
  thanks = "He faced the palace all those years, and not us. I know what that means, and so do you. We "
    .. "could stop here. No? Then rest first, and see the Smith.",
  items = { bloodstone = 3, bone_relic = 3, dust = 45 },
})
exile.define.quest("end_of_exile", {
  name = "The End of Exile",
  zone = "boundless_celestial_palace",
  giver = "seer",
  briefing = "I have seen this go many ways, and in most of them you burn. Feed his altars, and go in. "
    .. "When half the hall turns red, be in the other half. When he puts on his crown, stand close, "
    .. "and then do not.",
  thanks = "It is over, and we are free, and nobody is singing it to sleep. Every map in that device is "
    .. "one of its dreams. Go in, and find the one that it is having about itself.",
  items = { bloodstone = 5, bone_relic = 5, gold = 1500 },
  points = 2,
})
