-- The part of the kit that mods import, as docs/modders/kit.md describes it. Mods rely on these names and arguments.

local Dice = require("art.kit.dice")
local actor = require("art.kit.actor")
local anatomy = require("art.kit.anatomy")
local biped = require("art.kit.biped")
local motion = require("art.kit.motion")
local quadruped = require("art.kit.quadruped")
local skeleton = require("art.kit.skeleton")

return {
  body = actor.new,
  dice = Dice.new,
  gaits = { run = biped.RUN, march = biped.MARCH, gallop = quadruped.GALLOP, crawl = quadruped.CRAWL },
  biped = {
    HUMAN = biped.HUMAN,
    rig = biped.rig,
    idle = biped.idle,
    slash = biped.slash,
    slam = biped.slam,
    cast = biped.cast,
    strike = biped.strike,
    perform = biped.perform,
  },
  quadruped = { rig = quadruped.rig },
  anatomy = {
    skull = anatomy.skull,
    beast_skull = anatomy.beast_skull,
    beast_jaw = anatomy.beast_jaw,
    rib_cage = anatomy.rib_cage,
    long_bone = anatomy.long_bone,
    muscled_limb = anatomy.muscled_limb,
    bare_limbs = skeleton.limbs,
    claws = anatomy.claws,
    tatters = anatomy.tatters,
    ruff = anatomy.ruff,
  },
  motion = { perform = motion.perform, layer = motion.layer },
}
