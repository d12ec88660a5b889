-- The base game. Rules come first: they declare the kinds and fields that the content fills in. The handlers of an
-- event run in the order in which their modules load.

-- These rules serve every mod's content, so a handler that fails for one entity must still run for the next.
exile.survive_errors()

require("rules.zones")
require("rules.balance")
require("combat.stats")
require("hero.kinds")
require("hero.build_kinds")
require("gear.slots")
require("gear.kinds")
require("atlas.kinds")
require("rules.quest_kinds")
require("rules.scenarios")
require("combat.damage_types")
require("combat.damage")
require("combat.ailments")
require("combat.conditions")
require("combat.blows")
require("rules.monster_level")
require("rules.map_modifiers")
require("atlas.progress")
require("rules.encounters")
require("rules.gate")
require("rules.boss")
require("rules.boss_pacing")
require("gear.inventory")
require("hero.custody")
require("rules.travel")
require("rules.world_gate")
require("rules.device")
require("rules.recall")
require("rules.death")
require("rules.sanctuary")
require("rules.secrets")
require("rules.loot")
require("rules.chests")
require("rules.shrines")
require("rules.prop_placement")
require("rules.objects")
require("hero.creation")
require("rules.quests")
require("rules.dialogue")
require("rules.required_ids")

require("party.members")
require("party.scaling")
require("party.reviving")
require("party.chat")

require("visuals.markers")
require("visuals.skills")
require("visuals.elements")
require("visuals.hero_skills")
require("visuals.riders")
require("visuals.creatures")
require("visuals.places")
require("visuals.drops")
require("visuals.weather")

require("world.tiles")
require("world.harmful_tiles")
require("world.hazards")
require("world.landmarks")
require("world.biomes")
require("world.scenery")
require("world.people")
require("world.encounters")
require("world.gates")
require("world.zones")
require("world.lands")
require("world.quests")
require("world.side_quests")
require("world.hideout")
require("world.prologue")
require("world.ending")
require("world.scenarios")

require("hero.exile")
require("hero.flasks")
require("combat.bursts")
require("hero.classes.reaver")
require("hero.classes.stalker")
require("hero.classes.hexer")
require("hero.skills.melee")
require("hero.skills.ranged")
require("hero.skills.caster")
require("hero.skills.forms")
require("hero.supports.projectiles")
require("hero.supports.elements")
require("hero.supports.areas")
require("hero.supports.rhythm")
require("hero.supports.body")
require("hero.supports.minions")
require("hero.tree.core")
require("hero.tree.rim")
require("hero.keystones")
require("hero.passives")
require("hero.choices")
require("hero.adopting")
require("hero.explaining")
require("hero.migrations")
require("hero.inputs")
require("hero.detours")

require("gear.bases")
require("gear.uniques.common")
require("gear.uniques.melee")
require("gear.uniques.ranged")
require("gear.uniques.caster")
require("gear.uniques.sets")
require("gear.uniques.trophies")
require("gear.affixes")
require("gear.map_affixes")
require("gear.crafting")
require("gear.salvage")

-- Bodies come after the gear, whose looks they replace.
require("hero.appearances")

require("monsters.bone_hound")
require("monsters.bone_archer")
require("monsters.mire_lurker")
require("monsters.blood_stalker")
require("monsters.pit_brute")
require("monsters.fiend_caster")
require("monsters.grave_warden")
require("monsters.blight_bloat")
require("monsters.carrion_shaman")
require("monsters.cave_skitterer")
require("monsters.moves.strikes")
require("monsters.moves.shots")
require("monsters.moves.support")
require("monsters.bestiary.beasts")
require("monsters.bestiary.vermin")
require("monsters.bestiary.undead")
require("monsters.bestiary.spirits")
require("monsters.leaders")

require("bosses.gravemaw")
require("bosses.mire_mother")
require("bosses.vashka")
require("bosses.grull")
require("bosses.hollow_abbot")
require("bosses.bone_colossus")
require("bosses.ferryman")
require("bosses.thornheart")
require("bosses.fiend_lord")
require("bosses.dreamer")

require("atlas.places")
require("atlas.tree")
require("atlas.twists")
require("atlas.keys")
require("atlas.challenge")

require("locale.languages")
require("visuals.effect_icons")
require("visuals.stat_icons")

exile.define.game("freeexile", {
  name = "FreeExile",
  hero = "exile",
  home = "hideout",
  map_zone = "uncharted",
  outside_tile = "wall",
  damage_type = "physical",
  title_screen = true,
  shared_places = require("gear.stash_tabs").SHARED,
  visuals = {
    hit = "hit",
    strike = "swing",
    telegraph = "telegraph",
    friendly_telegraph = "friendly_telegraph",
    aura = "aura",
    beam = "loot_beam",
    usable = "usable",
    destination = "destination",
    click = "click",
  },
})

require("exports")

require("leagues.rifts")
require("leagues.coffers")
require("leagues.hunts")
