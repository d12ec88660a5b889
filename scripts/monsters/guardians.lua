-- The guardians: the bosses of seven zones, each a larger form of a common monster with one attack of its own.

local behavior = require("monsters.behavior")
local patterns = require("combat.patterns")
local points = require("lib.points")

---@param id string
---@param attack exile.SkillFields The guardian's own skill, which gets the same id.
---@param fields exile.MonsterFields
local function define(id, attack, fields)
  attack.wind_up = attack.wind_up or 0.6
  attack.recover = attack.recover or 1.2
  attack.cooldown = attack.cooldown or 8
  attack.range = attack.range or 9
  local attack_id = exile.define.skill(id, attack)
  table.insert(fields.skills, attack_id)
  fields.notable = true
  fields.music = "boss_music"
  fields.think = behavior.boss
  fields.size = fields.size or 1.6
  fields.radius = fields.radius or 0.7
  fields.notice = 8
  fields.poise = 220
  fields.stagger_seconds = 1.2
  fields.visuals = { death = "death_boss", always = id .. "_presence" }
  fields.attachments = { regalia = id .. "_regalia" }
  fields.stats = { total_damage = 50, area = 20 }
  exile.define.monster(id, fields)
end

define("gravemaw", {
  name = "Grave Leap",
  wind_up = 1.1,
  leap = 8,
  area = { radius = 1.5, at_aim = true, telegraph = true },
  damage = 16,
  poise = 60,
  knockback = 1.5,
  visual = "slam",
  on_use = function(hound, aim)
    patterns.ring(hound, "small_spikes", aim, { count = 7, radius = 3.2, delay = 1 })
  end,
}, {
  extends = "bone_hound",
  name = "Gravemaw",
  size = 1.9,
  glow = "#45e0ff38",
  life = 1200,
  skills = { "hound_bite", "hound_pounce" },
})

define("mire_mother", {
  name = "Spawning Rain",
  cooldown = 9,
  on_use = function(mother, aim)
    patterns.rain(mother, "lurker_spit", aim, { count = 8, radius = 3.5, delay = 0.9, interval = 0.18 })
    behavior.summon(mother, "blight_bloat", points.towards(mother.at, aim, 1.5))
  end,
}, {
  extends = "mire_lurker",
  name = "The Mother of the Mire",
  dye = { "#06100cb0", "#4c7430b0", "#e8f8a090" },
  life = 1800,
  skills = { "lurker_claw", "lurker_tongue" },
})

exile.define.skill("blood_fan", {
  name = "Fan of Blades",
  projectile = { model = "spirit_blade", visual = "trail", speed = 6, range = 9, count = 10, fan = 36 },
  damage = 9,
  inflicts = { bleeding = 100 },
  color = "#ff4040",
})
define("vashka", {
  name = "Dance of Knives",
  wind_up = 0.9,
  area = { radius = 2, telegraph = true },
  damage = 12,
  color = "#ff4040",
  on_use = function(vashka, aim)
    for turn = 0, 2 do
      vashka:unleash(
        "blood_fan",
        points.around(vashka.at, points.bearing(vashka.at, aim) + turn / 20, 1),
        { delay = turn * 0.5 }
      )
    end
  end,
}, {
  extends = "blood_stalker",
  name = "Vashka the Flayer",
  dye = { "#0c0408c0", "#70686cc0", "#e8dcdcc0" },
  glow = "#ff202038",
  life = 2000,
  skills = { "stalker_rend", "stalker_lunge" },
})

exile.define.skill("falling_rock", {
  name = "Falling Rock",
  area = { radius = 1.2, at_aim = true, telegraph = true },
  damage = 15,
  poise = 40,
  visual = "slam",
})
define("grull", {
  name = "Cave-in",
  cooldown = 10,
  visual = "roar",
  on_use = function(grull, aim)
    patterns.rain(grull, "falling_rock", aim, { count = 12, radius = 5, delay = 1, interval = 0.2 })
  end,
}, {
  extends = "pit_brute",
  name = "Foreman Grull",
  size = 1.45,
  dye = { "#08080cc0", "#585c68c0", "#f0d8b060" },
  life = 2400,
  skills = { "brute_swing", "brute_charge", "brute_stomp" },
})

exile.define.skill("judgement", {
  name = "Judgement",
  area = { radius = 0.85, at_aim = true, telegraph = true },
  damage = 13,
  damage_type = "lightning",
  inflicts = { shocked = 50 },
  visual = "thunder",
})
define("hollow_abbot", {
  name = "Sign of the Cross",
  cooldown = 6,
  cast = true,
  wind_up_visual = "spirit_cast",
  on_use = function(abbot, aim)
    patterns.star(abbot, "judgement", aim, 4, { count = 6, gap = 1.5, delay = 0.9, interval = 0.06 })
  end,
}, {
  extends = "fiend_caster",
  name = "The Hollow Abbot",
  dye = { "#040818c0", "#3058a0c0", "#d8f0ffa0" },
  life = 2200,
  skills = { "fire_bolt", "eruption" },
})

exile.define.skill("breaker", {
  name = "Breaker",
  area = { radius = 1.1, at_aim = true, telegraph = true },
  damage = 13,
  damage_type = "cold",
  inflicts = { chilled = 100 },
  visual = "frost_burst",
})
define("ferryman", {
  name = "Rising Tide",
  cast = true,
  cooldown = 9,
  wind_up_visual = "spirit_cast",
  on_use = function(ferryman)
    for wave = 1, 3 do
      patterns.ring(
        ferryman,
        "breaker",
        ferryman.at,
        { count = 5 * wave, radius = 2.2 * wave, delay = 0.3 + 0.7 * wave }
      )
    end
  end,
}, {
  extends = "carrion_shaman",
  name = "The Ferryman",
  dye = { "#021014c0", "#28787cc0", "#d0fff8a0" },
  life = 2600,
  skills = { "blight_bolt", "call_hounds" },
})

exile.define.skill(
  "briar",
  { extends = "small_spikes", name = "Briar", damage = 12, inflicts = { bleeding = 100 }, visual = "gore" }
)
define("thornheart", {
  name = "Cage of Briars",
  on_use = function(warden, aim)
    patterns.ring(warden, "briar", aim, { count = 9, radius = 2.6, delay = 0.9 })
    patterns.line(warden, "briar", aim, { count = 7, gap = 1.4, delay = 1.5, interval = 0.08 })
  end,
}, {
  extends = "grave_warden",
  name = "Thornheart",
  dye = { "#100204c0", "#902028c0", "#ffc8b0a0" },
  life = 2000,
  speed = 2.9,
  skills = { "warden_thrust" },
})
