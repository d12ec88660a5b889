---@meta
-- Written by `freeexile mod types`; do not edit.

---As in Lua 5.3.
---@type table<string, function>
utf8 = {}

---The definition of an entity, whatever its kind.
---@class exile.Definition: exile.Monster, exile.Hero, exile.Prop, exile.ItemType

---The engine, as every script sees it.
---@class exile
---@field state table # This mod's own data, kept through reloads. Plain values, entities and zones can be in it.
---@field world exile.World # The zone of the handler that is running, with all members of a `Zone`.
---@field cast exile.Entity? # The cast that the running handler follows from, if any. What its user now unleashes, hurts, summons or gives a pulsing effect is part of it too.
---@field time number # The seconds that the game has run.
---@field sorted_pairs fun(entries: table): fun(): any, any # Like `pairs`, but in order of key: numbers, then text. The order of `pairs` is not promised.
---@field try fun(run: function, ...: any): boolean, any # Calls a function with those arguments, and gives true and its results. If it fails, that is reported, the answer is false, and the caller goes on. One that runs away is not called again.
exile = {}

---Adds a handler for an event. Handlers run in the order of their `stage`, if they name one, then of their mods, then of these calls.
---@param event string
---@param handler fun(event: any)
---@param stage? string
---@overload fun(event: "base:_burst", handler: fun(event: exile.BaseBurstEvent))
---@overload fun(event: "base:_chase", handler: fun(event: exile.BaseChaseEvent))
---@overload fun(event: "base:_coffer_watch", handler: fun(event: exile.BaseCofferWatchEvent))
---@overload fun(event: "base:_ending", handler: fun(event: exile.BaseEndingEvent))
---@overload fun(event: "base:_gate_due", handler: fun(event: exile.BaseGateDueEvent))
---@overload fun(event: "base:_hunt_watch", handler: fun(event: exile.BaseHuntWatchEvent))
---@overload fun(event: "base:_repeat", handler: fun(event: exile.BaseRepeatEvent))
---@overload fun(event: "base:_rift_wave", handler: fun(event: exile.BaseRiftWaveEvent))
---@overload fun(event: "base:_rising", handler: fun(event: exile.BaseRisingEvent))
---@overload fun(event: "base:_scene_over", handler: fun(event: exile.BaseSceneOverEvent))
---@overload fun(event: "base:_trap", handler: fun(event: exile.BaseTrapEvent))
---@overload fun(event: "base:ailment_inflicted", handler: fun(event: exile.BaseAilmentInflictedEvent))
---@overload fun(event: "base:boss_risen", handler: fun(event: exile.BaseBossRisenEvent))
---@overload fun(event: "base:build_changed", handler: fun(event: exile.BaseBuildChangedEvent))
---@overload fun(event: "base:gate_opened", handler: fun(event: exile.BaseGateOpenedEvent))
---@overload fun(event: "base:gear_changed", handler: fun(event: exile.BaseGearChangedEvent))
---@overload fun(event: "base:hoard_dropped", handler: fun(event: exile.BaseHoardDroppedEvent))
---@overload fun(event: "base:item_crafted", handler: fun(event: exile.BaseItemCraftedEvent))
---@overload fun(event: "base:level_gained", handler: fun(event: exile.BaseLevelGainedEvent))
---@overload fun(event: "base:map_opened", handler: fun(event: exile.BaseMapOpenedEvent))
---@overload fun(event: "base:mastery_chosen", handler: fun(event: exile.BaseMasteryChosenEvent))
---@overload fun(event: "base:pack_spawned", handler: fun(event: exile.BasePackSpawnedEvent))
---@overload fun(event: "base:passive_taken", handler: fun(event: exile.BasePassiveTakenEvent))
---@overload fun(event: "base:phase_begun", handler: fun(event: exile.BasePhaseBegunEvent))
---@overload fun(event: "base:quest_changed", handler: fun(event: exile.BaseQuestChangedEvent))
---@overload fun(event: "base:support_found", handler: fun(event: exile.BaseSupportFoundEvent))
---@overload fun(event: "base:triggered", handler: fun(event: exile.BaseTriggeredEvent))
---@overload fun(event: "base:zone_cleared", handler: fun(event: exile.BaseZoneClearedEvent))
---@overload fun(event: "bot_planning", handler: fun(event: exile.BotPlanningEvent))
---@overload fun(event: "casting", handler: fun(event: exile.CastingHook))
---@overload fun(event: "damaged", handler: fun(event: exile.DamagedEvent))
---@overload fun(event: "damaging", handler: fun(event: exile.DamagingHook))
---@overload fun(event: "dropping", handler: fun(event: exile.DroppingHook))
---@overload fun(event: "dying", handler: fun(event: exile.DyingHook))
---@overload fun(event: "entering", handler: fun(event: exile.EnteringHook))
---@overload fun(event: "hero_created", handler: fun(event: exile.HeroCreatedEvent))
---@overload fun(event: "hero_died", handler: fun(event: exile.HeroDiedEvent))
---@overload fun(event: "hero_entered", handler: fun(event: exile.HeroEnteredEvent))
---@overload fun(event: "input", handler: fun(event: exile.InputEvent))
---@overload fun(event: "item_picked_up", handler: fun(event: exile.ItemPickedUpEvent))
---@overload fun(event: "items_changed", handler: fun(event: exile.ItemsChangedEvent))
---@overload fun(event: "map_object", handler: fun(event: exile.MapObjectEvent))
---@overload fun(event: "monster_killed", handler: fun(event: exile.MonsterKilledEvent))
---@overload fun(event: "monster_woke", handler: fun(event: exile.MonsterWokeEvent))
---@overload fun(event: "picking_up", handler: fun(event: exile.PickingUpHook))
---@overload fun(event: "player_away", handler: fun(event: exile.PlayerAwayEvent))
---@overload fun(event: "player_joined", handler: fun(event: exile.PlayerJoinedEvent))
---@overload fun(event: "player_left", handler: fun(event: exile.PlayerLeftEvent))
---@overload fun(event: "request", handler: fun(event: exile.RequestEvent))
---@overload fun(event: "scripts_reloaded", handler: fun(event: exile.ReloadEvent))
---@overload fun(event: "skill_used", handler: fun(event: exile.SkillUsedEvent))
---@overload fun(event: "spawning", handler: fun(event: exile.SpawningHook))
---@overload fun(event: "stats_changed", handler: fun(event: exile.StatsChangedEvent))
---@overload fun(event: "tick", handler: fun(event: exile.TickEvent))
---@overload fun(event: "zone_opened", handler: fun(event: exile.ZoneOpenedEvent))
function exile.on(event, handler, stage) end

---Adds a handler for `tick` that runs only that often, which costs far less than asking on every tick.
---@param seconds number
---@param handler fun(event: exile.TickEvent)
function exile.every(seconds, handler) end

---Fires an event that this mod declared, once the running handler and those before it are done.
---@param event string
---@param fields? any
function exile.emit(event, fields) end

---Fires such an event later, in this zone. Time stands still in a zone without heroes. With a cast among its fields, the event is part of that cast.
---@param seconds number
---@param event string
---@param fields? any
function exile.after(seconds, event, fields) end

---The functions that are running, innermost first, one to a line.
---@return string
function exile.traceback() end

---Prints each handler of an event, with its mod and what it changes, for the next `times` that the event fires: once by default, and with 0 no more. With `only`, just those count that have these fields.
---@param event string
---@param times? integer
---@param only? table<string, any>
function exile.trace(event, times, only) end

---Like `math.random`, from a stream of that name, so that other draws do not shift it.
---@param purpose string
---@param low? number
---@param high? number
---@return number
function exile.random(purpose, low, high) end

---One of two texts by a number, which takes the place of their `{1}`. Translations have the forms of their own language.
---@param count number
---@param one string
---@param other string
---@return string
function exile.plural(count, one, other) end

---The distance between two points, in tiles.
---@param from exile.Point
---@param to exile.Point
---@return number
function exile.distance(from, to) end

---The middle of a tile, or of the tile that a position is on.
---@param tile exile.Point
---@return exile.Point
function exile.center(tile) end

---Every hero, in the order they joined.
---@return exile.Entity[]
function exile.heroes() end

---Every open zone, oldest first.
---@return exile.Zone[]
function exile.zones() end

---Generates a new instance of a zone, from a random seed unless one is given. Its `zone_opened` fires after the running handler. Nil if its generator failed, which is reported.
---@param id string
---@param seed? integer
---@return exile.Zone?
function exile.open_zone(id, seed) end

---Declares a setting for the mod screen, and returns its value. Changing it reloads the scripts.
---@param name string
---@param spec exile.SettingSpec
---@return any
function exile.setting(name, spec) end

---Adds a function that runs once in a game whose data comes from before that version of this mod.
---@param version string
---@param run fun()
function exile.migrate(version, run) end

---Has all of this mod's functions called again after an error, which then costs only that call. It is for rules that serve other mods' content. `init.lua` and `interface.lua` each ask for their own.
function exile.survive_errors() end

---Offers a table of functions and values to the mods that depend on this one. What `art.lua` and `interface.lua` export is for their files of the same name.
---@param interface table<string, any>
function exile.export(interface) end

---What a dependency exported, read-only. Nil for an optional dependency that is not loaded. A name that it or one of its tables of functions lacks is an error; `rawget` asks whether it is there.
---@param id string
---@return any
function exile.import(id) end

---New sorts of things, checked like the engine's own.
---@class exile.declare
exile.declare = {}

---Adds a kind, and with it `exile.define.<name>` and the rest. Its name begins with this mod's id and `_`.
---@param name string
---@param spec? exile.RecordSpec
function exile.declare.kind(name, spec) end

---Adds a field to a kind. Its name begins likewise, and it needs a default, or must be optional.
---@param kind string
---@param name string
---@param spec exile.FieldSpec
function exile.declare.field(kind, name, spec) end

---Adds an event under this mod's id, for `exile.emit`, `exile.after` and `exile.on`.
---@param name string
---@param spec? exile.RecordSpec
function exile.declare.event(name, spec) end

---One running instance of a zone. Its methods work with a dot as well as a colon.
---@class exile.Zone
---@field valid boolean # False once it is closed; nothing else can be read then.
---@field id string # The id of its definition.
---@field definition exile.ZonePlan # Its definition as it is now; nil if that was removed.
---@field data table # This mod's own data on it, kept like `exile.state`.
---@field seed number # What its map was generated from.
---@field width integer # In tiles.
---@field height integer # In tiles.
---@field biome string # The id of its biome.
---@field start exile.Point # The tile where heroes arrive.
---@field gate exile.Point? # The tile of its gate, if it has one.
---@field pois exile.Poi[] # Its points of interest.
---@field areas exile.Area[] # Its encounter areas.
---@field kills integer # How many hostile monsters have died in it, minions aside.
---@field time number # The seconds for which it has had a hero in it.
local Zone = {}

---The id of a tile. Outside the map it is the game's `outside_tile`.
---@param x number
---@param y number
---@return string
function Zone:tile(x, y) end

---Changes a tile at once, and pushes out whatever it buries. Outside the map this is an error.
---@param x number
---@param y number
---@param id string
function Zone:set_tile(x, y, id) end

---Whether a tile can be walked on.
---@param x number
---@param y number
---@return boolean
function Zone:is_walkable(x, y) end

---Every tile with this id, row by row.
---@param id string
---@return exile.Point[]
function Zone:find_tiles(id) end

---What a hero knows of a tile. Without a hero, the most that any hero knows.
---@param x number
---@param y number
---@param hero? exile.Entity
---@return "unexplored"|"explored"|"visible"
function Zone:fog(x, y, hero) end

---Makes all of it explored for a hero.
---@param hero exile.Entity
function Zone:reveal(hero) end

---The cheapest way over its tiles, whatever stands on them; nil if there is none.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@return exile.FoundPath?
function Zone:find_path(x0, y0, x1, y1) end

---How many steps along the axes lead from one tile to another; nil if none do. Asking about many tiles from the same one is fast.
---@param from exile.Point
---@param to exile.Point
---@return integer?
function Zone:steps_between(from, to) end

---Whether no tile between two points blocks sight.
---@param from exile.Point
---@param to exile.Point
---@return boolean
function Zone:has_sight(from, to) end

---Adds a sleeping monster at the nearest spot with room for it.
---@param monster string
---@param at exile.Point
---@param arrival? exile.Arrival
---@return exile.Entity
function Zone:spawn(monster, at, arrival) end

---Adds a prop exactly there.
---@param prop string
---@param at exile.Point
---@return exile.Entity
function Zone:place(prop, at) end

---Lets a skill's area and projectiles strike for the monsters' side, in nobody's name. They come from the aim, unless `from` is given.
---@param skill string
---@param aim exile.Point
---@param release? exile.Release
function Zone:unleash(skill, aim, release) end

---Throws an item onto the ground near a point.
---@param item string
---@param at exile.Point
---@param parcel? exile.Parcel
---@return exile.Entity
function Zone:drop(item, at, parcel) end

---The entities that match, oldest first. Casts are listed only when that `kind` is asked for.
---@param filter? exile.EntityFilter
---@return exile.Entity[]
function Zone:entities(filter) end

---The heroes in it, in the order they joined the game.
---@return exile.Entity[]
function Zone:heroes() end

---Publishes a value to the interface of everyone in it, as `view.shown[key]`. Nil takes it away.
---@param key string
---@param value? any
function Zone:show(key, value) end

---Tells everyone in it something, for a few seconds.
---@param text string
function Zone:notify(text) end

---Adds to a figure that `freeexile balance` reports, such as "rare items". It changes nothing in the game.
---@param name string
---@param amount? number
function Zone:tally(name, amount) end

---Lets words rise from a point, for those who see it.
---@param at exile.Point
---@param text string
---@param color? string
function Zone:float_text(at, text, color) end

---Plays a visual once, for those who see the point. Its marks have that radius, or 1.
---@param visual string
---@param at exile.Point
---@param radius? number
function Zone:play(visual, at, radius) end

---Points heroes to where they should go next, on the minimap. The bot follows it too.
---@param at? exile.Point
function Zone:set_marker(at) end

---Notes a milestone, once. `freeexile sim` reports "gate_open" and ends at "cleared".
---@param milestone string
function Zone:reach(milestone) end

---Whether a milestone has been reached.
---@param milestone string
---@return boolean
function Zone:has_reached(milestone) end

---Ends it, with all that is in it. It must have no hero.
function Zone:close() end

---The zone of the running handler.
---@class exile.World: exile.Zone
---@field tile (fun(x: number, y: number): string)|(fun(self: exile.Zone, x: number, y: number): string)
---@field set_tile (fun(x: number, y: number, id: string))|(fun(self: exile.Zone, x: number, y: number, id: string))
---@field is_walkable (fun(x: number, y: number): boolean)|(fun(self: exile.Zone, x: number, y: number): boolean)
---@field find_tiles (fun(id: string): exile.Point[])|(fun(self: exile.Zone, id: string): exile.Point[])
---@field fog (fun(x: number, y: number, hero?: exile.Entity): "unexplored"|"explored"|"visible")|(fun(self: exile.Zone, x: number, y: number, hero?: exile.Entity): "unexplored"|"explored"|"visible")
---@field reveal (fun(hero: exile.Entity))|(fun(self: exile.Zone, hero: exile.Entity))
---@field find_path (fun(x0: number, y0: number, x1: number, y1: number): exile.FoundPath?)|(fun(self: exile.Zone, x0: number, y0: number, x1: number, y1: number): exile.FoundPath?)
---@field steps_between (fun(from: exile.Point, to: exile.Point): integer?)|(fun(self: exile.Zone, from: exile.Point, to: exile.Point): integer?)
---@field has_sight (fun(from: exile.Point, to: exile.Point): boolean)|(fun(self: exile.Zone, from: exile.Point, to: exile.Point): boolean)
---@field spawn (fun(monster: string, at: exile.Point, arrival?: exile.Arrival): exile.Entity)|(fun(self: exile.Zone, monster: string, at: exile.Point, arrival?: exile.Arrival): exile.Entity)
---@field place (fun(prop: string, at: exile.Point): exile.Entity)|(fun(self: exile.Zone, prop: string, at: exile.Point): exile.Entity)
---@field unleash (fun(skill: string, aim: exile.Point, release?: exile.Release))|(fun(self: exile.Zone, skill: string, aim: exile.Point, release?: exile.Release))
---@field drop (fun(item: string, at: exile.Point, parcel?: exile.Parcel): exile.Entity)|(fun(self: exile.Zone, item: string, at: exile.Point, parcel?: exile.Parcel): exile.Entity)
---@field entities (fun(filter?: exile.EntityFilter): exile.Entity[])|(fun(self: exile.Zone, filter?: exile.EntityFilter): exile.Entity[])
---@field heroes (fun(): exile.Entity[])|(fun(self: exile.Zone): exile.Entity[])
---@field show (fun(key: string, value?: any))|(fun(self: exile.Zone, key: string, value?: any))
---@field notify (fun(text: string))|(fun(self: exile.Zone, text: string))
---@field tally (fun(name: string, amount?: number))|(fun(self: exile.Zone, name: string, amount?: number))
---@field float_text (fun(at: exile.Point, text: string, color?: string))|(fun(self: exile.Zone, at: exile.Point, text: string, color?: string))
---@field play (fun(visual: string, at: exile.Point, radius?: number))|(fun(self: exile.Zone, visual: string, at: exile.Point, radius?: number))
---@field set_marker (fun(at?: exile.Point))|(fun(self: exile.Zone, at?: exile.Point))
---@field reach (fun(milestone: string))|(fun(self: exile.Zone, milestone: string))
---@field has_reached (fun(milestone: string): boolean)|(fun(self: exile.Zone, milestone: string): boolean)
---@field close (fun())|(fun(self: exile.Zone))

---A hero, monster, prop, item, projectile or cast. Heroes and monsters are creatures. A cast is one use of a skill, has no body, and lasts while anything that follows from it does.
---@class exile.Entity
---@field valid boolean # False once it is gone; nothing else can be read then.
---@field kind "hero"|"monster"|"prop"|"item"|"projectile"|"cast" # What it is.
---@field id string # The id of its definition; for a projectile or a cast, of its skill.
---@field definition exile.Definition # Its definition as it is now; nil if that was removed.
---@field name string # What players read.
---@field data table # This mod's own data on it, kept like `exile.state`.
---@field zone exile.Zone # Where it is.
---@field at exile.Point # Its position. A carried item has none.
---@field radius number # The radius of its body.
---@field alive boolean # Whether it is a creature that lives. This can be read of one that is gone.
---@field friendly boolean # Whether a creature is on the heroes' side, or at peace with it.
---@field life number # The life that a creature has left.
---@field max_life number # A creature's full life, effects included.
---@field awake boolean # Whether a creature is awake. Heroes always are.
---@field facing exile.Point # The way that it faces, as a step of one tile.
---@field home exile.Point # Where a monster was spawned.
---@field count integer # The size of an item's stack.
---@field level integer # An item's level.
---@field carrier exile.Entity? # The hero who carries an item, if one does.
---@field owner exile.Entity? # The one hero for whom an item lies on the ground, if it is not for everyone.
---@field place string? # Where a carried item has been `put`; nil if it is at hand.
---@field master exile.Entity? # A minion's master. Nil for any other entity, and once the master is gone.
---@field faction string? # A creature's faction. Nil on the heroes' and the monsters' own sides.
---@field cast exile.Entity? # The cast that made a projectile or a minion, or that triggered a cast.
---@field skill string # The skill that began a cast.
---@field user exile.Entity? # Whose a cast is; nil once that creature is gone.
---@field origin exile.Point # Where a cast comes from: the point that it was triggered from, or else its user's position.
---@field depth integer # How many triggers lead to a cast; 0 if a creature began it.
---@field strikes integer # How often a cast has struck, which is more than once if it is channelled.
---@field charge number # How far a cast was charged, from 0 to 1.
local Entity = {}

---The gap between its body and another's, in tiles; infinite between zones.
---@param other exile.Entity
---@return number
function Entity:distance_to(other) end

---Whether a hero sees another entity, by the rule of the fog.
---@param other exile.Entity
---@return boolean
function Entity:sees(other) end

---Whether both live, are on different sides and are not at peace.
---@param other exile.Entity
---@return boolean
function Entity:is_enemy_of(other) end

---Takes it out of the game without a death. A hero cannot be removed.
function Entity:remove() end

---Gives it another definition of its kind, and keeps all else.
---@param id string
function Entity:become(id) end

---Gives it a name of its own, or with nil its definition's again.
---@param name? string
function Entity:rename(name) end

---Moves it within its zone. Creatures and items land at the nearest spot clear of walls.
---@param to exile.Point
function Entity:teleport(to) end

---Turns it towards a point.
---@param towards exile.Point
function Entity:face(towards) end

---Sends a hero to a zone, after the running handler and through the `entering` hook. A monster goes at once.
---@param to exile.Zone
---@param journey? exile.Journey
function Entity:travel(to, journey) end

---Opens a menu for a hero near a prop. The answer goes to the prop's `on_choice`.
---@param prop exile.Entity
---@param menu exile.Menu
function Entity:offer(prop, menu) end

---Publishes a value to one hero's interface, as `view.shown[key]`, or on an item to that of whoever sees or carries it. Nil takes it away.
---@param key string
---@param value? any
function Entity:show(key, value) end

---Points one hero elsewhere than its zone's marker does, until it travels or this is nil.
---@param at? exile.Point
function Entity:set_marker(at) end

---Puts a hero in the party of that name, or with nil in none. Within a zone, a party shares what it sees.
---@param party? string
function Entity:set_party(party) end

---Tells one hero something, for a few seconds.
---@param text string
function Entity:notify(text) end

---A creature's living minions in its zone, oldest first.
---@return exile.Entity[]
function Entity:minions() end

---Makes a monster a creature's minion, or with nil frees it. A minion takes its master's side, follows it when it has no enemy and no order, and goes with it to other zones. Its death is no kill.
---@param master? exile.Entity
function Entity:set_master(master) end

---Moves a monster and its minions to a faction, or with nil back to its definition's side.
---@param faction? string
function Entity:set_faction(faction) end

---Damages a creature, after the running handler and through the `damaging` hook.
---@param blow exile.Blow
function Entity:hurt(blow) end

---Gives life to a living creature.
---@param amount number
function Entity:heal(amount) end

---Kills a creature, after the running handler and through the `dying` hook.
---@param killer? exile.Entity
function Entity:kill(killer) end

---Restores a creature in full, dead or alive, and ends its timed effects.
function Entity:revive() end

---Puts an effect on a creature.
---@param effect string
---@param dose? exile.Dose
function Entity:add_effect(effect, dose) end

---Ends an effect, with all its stacks.
---@param effect string
function Entity:remove_effect(effect) end

---How many stacks of an effect a creature has.
---@param effect string
---@return integer
function Entity:stacks(effect) end

---How much a creature has in a pool.
---@param pool string
---@return number
function Entity:pool(pool) end

---Adds to a creature's pool, or with an amount below 0 drains it.
---@param pool string
---@param amount number
function Entity:refill(pool, amount) end

---Puts a skill in one of a hero's slots, in place of its definition's. Nil leaves the slot empty.
---@param slot integer
---@param skill? string
function Entity:set_skill(slot, skill) end

---The skills in a creature's slots, without the empty ones.
---@return string[]
function Entity:skills() end

---Wakes a monster. So does any order.
function Entity:wake() end

---Sends a monster to sleep where it stands.
function Entity:sleep() end

---Orders a creature to walk to a point, or as near as it can get.
---@param to exile.Point
function Entity:walk_to(to) end

---Orders a creature to keep within `gap` tiles of another entity, 0.5 by default.
---@param other exile.Entity
---@param gap? number
function Entity:follow(other, gap) end

---Orders a creature to get within range of an enemy, and use a skill on it once.
---@param skill string
---@param enemy exile.Entity
function Entity:attack(skill, enemy) end

---Orders a creature to use a skill from where it stands.
---@param skill string
---@param aim exile.Point
function Entity:use_skill(skill, aim) end

---Lets a skill's area and projectiles strike in a creature's name, dead or alive, with no wind-up, cost, cooldown or `on_use`. It is part of the running cast, if that is this creature's.
---@param skill string
---@param aim exile.Point
---@param release? exile.Release
function Entity:unleash(skill, aim, release) end

---Casts a skill at once, through the `casting` hook and with its `on_use`. False if it is not ready and must pay, if the running cast is three triggers deep, or after 32 triggers in one step of a tick.
---@param skill string
---@param aim exile.Point
---@param how? exile.Trigger
---@return boolean
function Entity:trigger(skill, aim, how) end

---Takes back a creature's order.
function Entity:stop() end

---The seconds until a creature's cooldown of a skill is over.
---@param skill string
---@return number
function Entity:cooldown(skill) end

---Sets the seconds until a creature's cooldown of a skill is over; 0 resets it.
---@param skill string
---@param seconds number
function Entity:set_cooldown(skill, seconds) end

---What a skill would take from each of a creature's pools.
---@param skill string
---@return table<string, number>
function Entity:costs(skill) end

---Whether a creature's cooldown of a skill is over, and it can pay for it.
---@param skill string
---@return boolean
function Entity:is_ready(skill) end

---A creature's value of a stat, with all the modifiers that the query selects.
---@param stat string
---@param query? exile.Query
---@return number
function Entity:stat(stat, query) end

---Every stat of a creature that is not 0, by id.
---@param query? exile.Query
---@return table<string, number>
function Entity:stats(query) end

---The stats that anything gives a creature, whatever its tags and conditions. All others are 0 for any query.
---@return string[]
function Entity:given_stats() end

---One of the engine's own numbers of a creature, from its definition, its stats and its effects.
---@param attribute "life"|"poise"|"speed"|"action_speed"|"damage"|"damage_taken"|"area"|"projectiles"|"recovery"|"cost"|"projectile_speed"|"pierce"|"forks"|"chains"|"homing"|"returns"
---@param query? exile.Query
---@return number
function Entity:attribute(attribute, query) end

---Where a stat's value comes from: the creature's own value, and each modifier that the query selects.
---@param stat string
---@param query? exile.Query
---@return exile.Contribution[]
function Entity:explain(stat, query) end

---Adds to a creature's stats, in place of this mod's last bonus of that name. Set it again on `scripts_reloaded` if it comes from definitions.
---@param name string
---@param stats table<string, number>
function Entity:set_bonus(name, stats) end

---Like `set_bonus`, with modifiers of any form.
---@param name string
---@param modifiers exile.Modifier[]
---@param grant? exile.Grant
function Entity:set_modifiers(name, modifiers, grant) end

---Puts a new item in a hero's hands. Returns it, or the stack that it joined.
---@param item string
---@param parcel? exile.Parcel
---@return exile.Entity
function Entity:give(item, parcel) end

---What a hero has at hand, or has `put` in a place, in the order it came there.
---@param place? string
---@return exile.Entity[]
function Entity:items(place) end

---Moves a carried item to the end of a place, such as "stash", or with nil back to hand. It stays with its hero. Returns it, or the stack that it joined.
---@param place? string
---@return exile.Entity
function Entity:put(place) end

---The stack that an item would join among what a hero has in a place, or with nil at hand; nil if none.
---@param item exile.Entity
---@param place? string
---@return exile.Entity?
function Entity:stack_for(item, place) end

---Lets a carried item fall to the ground, with no `dropping` hook.
function Entity:let_fall() end

---How many of an item a hero has at hand.
---@param item string
---@return number
function Entity:count_of(item) end

---Takes that many of an item from a hero. If the hero has fewer, it takes none and is false.
---@param item string
---@param count integer
---@return boolean
function Entity:take(item, count) end

---Changes the size of an item's stack. With 0 the item is gone.
---@param count integer
function Entity:set_count(count) end

---The map that a zone's `generate` draws. Strokes skip locked tiles and what is outside the map.
---@class exile.Canvas
---@field width integer # In tiles.
---@field height integer # In tiles.
local Canvas = {}

---The id of a tile.
---@param x number
---@param y number
---@return string
function Canvas:tile(x, y) end

---Whether a tile can be walked on.
---@param x number
---@param y number
---@return boolean
function Canvas:is_walkable(x, y) end

---Paints one tile.
---@param x number
---@param y number
---@param id string
function Canvas:set_tile(x, y, id) end

---Paints every tile.
---@param id string
function Canvas:fill(id) end

---Paints a rectangle.
---@param block exile.Block
function Canvas:block(block) end

---Paints a round patch.
---@param disc exile.Disc
function Canvas:disc(disc) end

---Paints a winding band.
---@param trail exile.Trail
function Canvas:trail(trail) end

---Paints natural patches or veins all over the map.
---@param noise exile.Noise
function Canvas:noise(noise) end

---Paints single tiles all over the map.
---@param scatter exile.Scatter
function Canvas:scatter(scatter) end

---Rounds the border between two tiles.
---@param smoothing exile.Smoothing
function Canvas:smooth(smoothing) end

---Paints a border around other tiles.
---@param outline exile.Outline
function Canvas:outline(outline) end

---Makes sure that one tile can be walked to from another. False if locked tiles bar the way.
---@param route exile.Route
---@return boolean
function Canvas:route(route) end

---Picks tiles that lie apart from each other.
---@param spots exile.Spots
---@return exile.Point[]
function Canvas:spots(spots) end

---Protects every tile of these kinds, as they now lie, from later strokes.
---@param tiles string[]
function Canvas:lock(tiles) end

---Paints over all unlocked open ground that cannot be walked to from the start.
---@param id string
function Canvas:fill_unreachable(id) end

---Sets the tile where heroes arrive. It is the middle of the map until then.
---@param at exile.Point
function Canvas:set_start(at) end

---Sets the tile that rules will find as `zone.gate`.
---@param at exile.Point
function Canvas:set_gate(at) end

---Adds to `zone.pois`.
---@param poi exile.Poi
function Canvas:add_poi(poi) end

---Adds to `zone.areas`.
---@param area exile.Area
function Canvas:add_area(area) end

---The screen, as `interface.lua` sees it. Of `exile`, only `get`, `ids`, `export`, `import` and the helpers work there.
---@class ui
---@field world_style exile.WorldStyle # A copy of how the engine draws plates, labels, numbers and maps. Change it, and give it to `set_world_style`.
---@field saves exile.SavedGame[] # The saves of this game, the latest first. They are listed on the title screen alone.
---@field today integer # The whole days since 1970 began, in UTC.
---@field in_browser boolean # Whether the game runs in a browser, where it can neither host nor close its window.
---@field coop ("host"|"guest")? # "host" while others can join this game, "guest" in another player's, and else nil.
---@field has_other_games boolean # Whether another game is installed.
---@field options exile.Options # How the player has set the game.
ui = {}

---Adds an element, which draws itself on every frame, over those before it in its layer. That is "overlay" unless it is given. Another mod's full id replaces that mod's element, and with nil removes it. It draws on the title screen only if `on_title` is true.
---@param name string
---@param draw? fun(view: exile.Summary)
---@param on_title? boolean
---@param layer? "world"|"hud"|"panels"|"dialogs"|"screens"|"overlay"|"tooltips"
function ui.element(name, draw, on_title, layer) end

---Adds a function that decides how an item on the ground is marked, by changing the table that it is given. Filters run in the order of their mods, once for each item.
---@param filter fun(drop: exile.GroundItem)
function ui.loot_filter(filter) end

---Draws a rectangle.
---@param panel exile.Panel
function ui.panel(panel) end

---Draws a model's icon.
---@param picture exile.Picture
function ui.picture(picture) end

---Draws a model's icon as a frame of any size.
---@param frame exile.Frame
function ui.frame(frame) end

---Fills a rectangle with copies of a model's icon.
---@param texture exile.Texture
function ui.texture(texture) end

---Draws the player's hero in what it wears. A frame shows at most eight.
---@param figure exile.HeroFigure
function ui.hero(figure) end

---Draws a stroke.
---@param line exile.Line
function ui.line(line) end

---Draws a circle, a ring, a sector or a polygon.
---@param circle exile.Circle
function ui.circle(circle) end

---Draws a globe.
---@param gauge exile.Gauge
function ui.gauge(gauge) end

---Draws the explored land around the hero. A frame shows at most two.
---@param map exile.MapView
function ui.map(map) end

---From here on this element draws, and can be pointed at, only within a rectangle. Nil ends that.
---@param area? exile.Panel
function ui.clip(area) end

---Multiplies the alpha of all that this element draws from here on.
---@param opacity number
function ui.opacity(opacity) end

---Draws a line of text, in the player's language.
---@param label exile.Label
function ui.label(label) end

---A text in the player's language. Use it before you break a text into lines. A context tells apart texts that are the same in English alone.
---@param text string
---@param context? string
---@return string
function ui.translate(text, context) end

---How wide a label would be.
---@param text string
---@param size number
---@param face? "text"|"display"|"mono"
---@param literal? boolean
---@return number
function ui.text_width(text, size, face, literal) end

---A text with a capital as its first letter, in any script.
---@param text string
---@return string
function ui.capitalize(text) end

---Whether a text has every word of a query, whatever their case and accents.
---@param text string
---@param query string
---@return boolean
function ui.matches(text, query) end

---Breaks a paragraph into lines of at most that width, and says where each piece lies. It draws nothing.
---@param spans exile.Span[]
---@param width number
---@return exile.Piece[]
function ui.flow(spans, width) end

---Whether the pointer is over a rectangle, with no solid panel of a later element between.
---@param area exile.Panel
---@return boolean
function ui.is_hovered(area) end

---Whether a rectangle was clicked or tapped on this frame. It keeps the pointer from the world, and a gamepad can step to it.
---@param area exile.Panel
---@return boolean
function ui.is_clicked(area) end

---Like `is_clicked`, for the right button, or a gamepad's X. Fingers have none, so use it only as a shortcut.
---@param area exile.Panel
---@return boolean
function ui.is_right_clicked(area) end

---The notches by which the wheel, or a gamepad's right stick, has turned downwards over a rectangle. The first to ask gets them, and they do not zoom.
---@param area exile.Panel
---@return number
function ui.scrolled(area) end

---For this frame, draws a model's icon in place of the system's pointer, with its middle at the pointer's tip.
---@param model string
---@param size number
function ui.cursor(model, size) end

---Sets that style, until it is set again. It may be called while scripts load.
---@param style? exile.WorldStyle
function ui.set_world_style(style) end

---Says that on this frame the world is seen only within a rectangle. The camera puts the hero, and a `notable` enemy, in the middle of what all such rectangles share.
---@param area exile.Panel
function ui.keep_in_view(area) end

---Plays a sound once, for this player alone.
---@param sound string
function ui.play(sound) end

---Keeps a looping sound playing for this frame, beside the `music` of a monster. Loops of music that are equally long play in step, so they can be layers.
---@param sound string
---@param volume? number
function ui.music(sound, volume) end

---Answers the open menu with a choice, counted from 1. Nil closes it.
---@param choice? integer
function ui.choose(choice) end

---Uses the skill in a slot, counted from 1, towards the ground at a point of the screen, or else on the nearest enemy.
---@param slot integer
---@param at? exile.Point
function ui.use_skill(slot, at) end

---Does what a key of an input would, as for a button on the screen.
---@param input string
function ui.press(input) end

---Asks the rules for something; they hear it as the `request` event.
---@param name string
---@param data? any
function ui.request(name, data) end

---Says that a panel is open on this frame, so that a gamepad moves the pointer and not the hero. It steps to what can be clicked from here on.
function ui.focus() end

---Like `focus`, and for this frame also keeps all keys from the hero and, unless in co-op, stops time.
function ui.pause() end

---On the title screen, begins a game in a new slot. Rules get the style, the look and the mode, each of up to 40 letters, with `hero_created`.
---@param name? string
---@param style? string
---@param look? string
---@param mode? string
function ui.new_game(name, style, look, mode) end

---On the title screen, begins a game that is recorded but not saved, and in which all chance follows the name. Rules get that with `hero_created`.
---@param name string
---@param style? string
function ui.new_challenge(name, style) end

---On the title screen, goes on with a saved game.
---@param slot integer
function ui.load_game(slot) end

---On the title screen, moves a saved game to the folder `deleted`.
---@param slot integer
function ui.delete_game(slot) end

---On the title screen, and on a frame with a click or a key, copies a saved game to the player's downloads.
---@param slot integer
function ui.export_game(slot) end

---On the title screen, asks for the `backups` of a saved game. They are in `saves` from the next frame on.
---@param slot integer
function ui.list_backups(slot) end

---On the title screen, makes a backup the latest save of its slot. The one that it replaces becomes a backup.
---@param slot integer
---@param backup integer
function ui.restore_game(slot, backup) end

---Saves, and goes to the title screen.
function ui.leave_game() end

---Saves, and closes the window.
function ui.quit() end

---Opens the engine's screen for hosting this game, which has the invitation.
function ui.open_hosting() end

---Opens the engine's screen for taking this hero to another player's game. On the title screen, call `load_game` or `new_game` first.
function ui.open_joining() end

---Opens the engine's mod screen.
function ui.open_mods() end

---Opens the mod screen at its list of games.
function ui.open_games() end

---On the title screen, and on a frame with a click or a key, has the engine offer to fetch and switch to the mods that a save was played with.
---@param slot integer
function ui.use_mods_of(slot) end

---Changes one of the `options`, and keeps it. In another player's game, this and `bind` work only on a frame with a click or a key, and the player is asked at home whether to keep the change.
---@param name string
---@param value? any
function ui.set_option(name, value) end

---An input's keys, as the player has bound them.
---@param input string
---@return string[]
function ui.keys(input) end

---Gives an input other keys, or with nil its own again, and keeps that.
---@param input string
---@param keys? string[]
function ui.bind(input, keys) end

---Keeps a boolean, number or short text for this mod with the player's options, or in another player's game until the visit ends. Nil forgets it.
---@param name string
---@param value? any
function ui.remember(name, value) end

---What this mod has remembered under a name.
---@param name string
---@return any
function ui.recall(name) end

---What the player's keyboard has on a key that types, such as "Z" for "w" in France. Keys are named by their place on a US keyboard. Nil for other keys, and where the system does not tell.
---@param key string
---@return string?
function ui.key_label(key) end

---For this frame, keeps the keys from the hero without a pause, as while the player types into a field.
function ui.take_keys() end

---Puts a text on the clipboard, if on this frame the player has clicked something or typed "copy" or "cut".
---@param text string
function ui.copy(text) end

---Offers a rectangle to a finger, and returns the finger that holds it, wherever that has moved since. Each pad has its own finger, which is not the pointer. Later buttons, pads and solid panels cover it. With `passes_taps`, a finger that is lifted without a drag also clicks what lies beneath.
---@param name string
---@param area exile.Panel
---@param passes_taps? boolean
---@return exile.Finger?
function ui.touch_pad(name, area, passes_taps) end

---Walks the hero in a direction on the screen, for this frame.
---@param direction exile.Point
function ui.steer(direction) end

---Says that a rectangle is a field with this text, so that a tap on it brings up a phone's keyboard. What is typed arrives in `view.typed`. Only the last field of a frame counts.
---@param area exile.Panel
---@param text string
function ui.text_field(area, text) end

---What a file in `tests/` has beside `exile`. The player's actions let time pass until they are done.
---@class test
---@field hero exile.Entity # The first player's hero.
---@field menu exile.Menu? # The menu that is open.
---@field labels string[] # The text that the interface drew when time last passed, on a window of 1280 by 720.
test = {}

---Adds a test. Its body runs in a fresh game, in which `exile.world` is the hero's zone.
---@param name string
---@param setup? exile.Setup
---@param body fun()
---@overload fun(name: string, body: fun())
function test.case(name, setup, body) end

---What rules have published under a key with `show`.
---@param key string
---@return any
function test.shown(key) end

---Does what is queued, such as damage and travel, and lets time pass. Read `data` tables anew afterwards.
---@param seconds? number
function test.advance(seconds) end

---Lets the bot play.
---@param seconds number
function test.play(seconds) end

---The player clicks on the ground.
---@param to exile.Point
function test.walk_to(to) end

---The player clicks on a prop or an item, which the hero must be able to see.
---@param thing exile.Entity
function test.use(thing) end

---The player uses one of the hero's skills, on an enemy or else straight ahead.
---@param skill string
---@param enemy? exile.Entity
function test.use_skill(skill, enemy) end

---The player holds a skill's button for that long, as for one that is channelled or charged, and lets go.
---@param skill string
---@param seconds number
---@param enemy? exile.Entity
function test.hold(skill, seconds, enemy) end

---The player answers the open menu, counting from 1.
---@param choice integer
function test.choose(choice) end

---The player presses an input that fires an event, uses a skill or dodges. The interface hears it too, so it opens panels. The pointer is at `aim`, or else just ahead of the hero.
---@param input string
---@param aim? exile.Point
function test.press(input, aim) end

---The player clicks the topmost label that reads exactly so, as it is in `labels`.
---@param label string
function test.click(label) end

---Like `click`, with the right button.
---@param label string
function test.right_click(label) end

---The player types into the interface. A line break is Enter.
---@param text string
function test.type(text) end

---The scripts start afresh, as when a file is saved: locals are lost, and `scripts_reloaded` fires.
function test.reload() end

---Takes all that this mod's data holds now as saved by that older version, and loads it. The migrations since then run.
---@param version string
function test.upgrade_from(version) end

---The interface calls `ui.request`.
---@param name string
---@param data? any
function test.request(name, data) end

---A guest joins with a throwaway hero, which is returned.
---@param name? string
---@param style? string
---@return exile.Entity
function test.join(name, style) end

---The guest who plays that hero leaves.
---@param hero exile.Entity
function test.leave(hero) end

---Fails unless both are the same; tables are compared by what they hold.
---@param found? any
---@param expected? any
function test.equal(found, expected) end

---Fails unless two numbers are within a margin of each other, 0.01 by default.
---@param found number
---@param expected number
---@param margin? number
function test.near(found, expected, margin) end

---Adds a definition under this mod's id, and returns its full id.
---@class exile.define
---@field _need fun(name: string, fields: exile.NeedFields): string
---@field affix fun(name: string, fields: exile.AffixFields): string
---@field affix_family fun(name: string, fields: exile.AffixFamilyFields): string
---@field appearance fun(name: string, fields: exile.AppearanceFields): string
---@field atlas_map fun(name: string, fields: exile.AtlasMapFields): string
---@field atlas_passive fun(name: string, fields: exile.AtlasPassiveFields): string
---@field balance fun(name: string, fields: exile.BalanceFields): string
---@field biome fun(name: string, fields: exile.BiomeFields): string
---@field boon fun(name: string, fields: exile.BoonFields): string
---@field condition fun(name: string, fields: exile.ConditionFields): string
---@field craft fun(name: string, fields: exile.CraftFields): string
---@field damage_type fun(name: string, fields: exile.DamageTypeFields): string
---@field device fun(name: string, fields: exile.DeviceFields): string
---@field effect fun(name: string, fields: exile.EffectFields): string
---@field encounter fun(name: string, fields: exile.EncounterFields): string
---@field faction fun(name: string, fields: exile.FactionFields): string
---@field font fun(name: string, fields: exile.FontFileFields): string
---@field game fun(name: string, fields: exile.GameRulesFields): string
---@field gate fun(name: string, fields: exile.GateFields): string
---@field hazard fun(name: string, fields: exile.HazardFields): string
---@field hero fun(name: string, fields: exile.HeroFields): string
---@field hoard fun(name: string, fields: exile.HoardFields): string
---@field input fun(name: string, fields: exile.InputFields): string
---@field item fun(name: string, fields: exile.ItemTypeFields): string
---@field land fun(name: string, fields: exile.LandFields): string
---@field language fun(name: string, fields: exile.LanguageFields): string
---@field legend fun(name: string, fields: exile.LegendFields): string
---@field mastery fun(name: string, fields: exile.MasteryFields): string
---@field model fun(name: string, fields: exile.ModelFields): string
---@field monster fun(name: string, fields: exile.MonsterFields): string
---@field passive fun(name: string, fields: exile.PassiveFields): string
---@field pattern fun(name: string, fields: exile.PatternFields): string
---@field pool fun(name: string, fields: exile.PoolFields): string
---@field prop fun(name: string, fields: exile.PropFields): string
---@field quest fun(name: string, fields: exile.QuestFields): string
---@field scenario fun(name: string, fields: exile.ScenarioFields): string
---@field set fun(name: string, fields: exile.SetFields): string
---@field skill fun(name: string, fields: exile.SkillFields): string
---@field slot fun(name: string, fields: exile.SlotFields): string
---@field socket fun(name: string, fields: exile.SocketFields): string
---@field sound fun(name: string, fields: exile.SoundFields): string
---@field stage fun(name: string, fields: exile.StageFields): string
---@field stat fun(name: string, fields: exile.StatFields): string
---@field style fun(name: string, fields: exile.StyleFields): string
---@field support fun(name: string, fields: exile.SupportFields): string
---@field tile fun(name: string, fields: exile.TileFields): string
---@field visual fun(name: string, fields: exile.VisualFields): string
---@field zone fun(name: string, fields: exile.ZonePlanFields): string
exile.define = {}

---Changes a definition once this mod's own are all defined. A table is merged into it, with lists replaced whole. A function changes a copy that has inherited fields and defaults filled in.
---@class exile.patch
---@field _need fun(id: string, patch: exile.NeedFields|fun(definition: exile.Need))
---@field affix fun(id: string, patch: exile.AffixFields|fun(definition: exile.Affix))
---@field affix_family fun(id: string, patch: exile.AffixFamilyFields|fun(definition: exile.AffixFamily))
---@field appearance fun(id: string, patch: exile.AppearanceFields|fun(definition: exile.Appearance))
---@field atlas_map fun(id: string, patch: exile.AtlasMapFields|fun(definition: exile.AtlasMap))
---@field atlas_passive fun(id: string, patch: exile.AtlasPassiveFields|fun(definition: exile.AtlasPassive))
---@field balance fun(id: string, patch: exile.BalanceFields|fun(definition: exile.Balance))
---@field biome fun(id: string, patch: exile.BiomeFields|fun(definition: exile.Biome))
---@field boon fun(id: string, patch: exile.BoonFields|fun(definition: exile.Boon))
---@field condition fun(id: string, patch: exile.ConditionFields|fun(definition: exile.Condition))
---@field craft fun(id: string, patch: exile.CraftFields|fun(definition: exile.Craft))
---@field damage_type fun(id: string, patch: exile.DamageTypeFields|fun(definition: exile.DamageType))
---@field device fun(id: string, patch: exile.DeviceFields|fun(definition: exile.Device))
---@field effect fun(id: string, patch: exile.EffectFields|fun(definition: exile.Effect))
---@field encounter fun(id: string, patch: exile.EncounterFields|fun(definition: exile.Encounter))
---@field faction fun(id: string, patch: exile.FactionFields|fun(definition: exile.Faction))
---@field font fun(id: string, patch: exile.FontFileFields|fun(definition: exile.FontFile))
---@field game fun(id: string, patch: exile.GameRulesFields|fun(definition: exile.GameRules))
---@field gate fun(id: string, patch: exile.GateFields|fun(definition: exile.Gate))
---@field hazard fun(id: string, patch: exile.HazardFields|fun(definition: exile.Hazard))
---@field hero fun(id: string, patch: exile.HeroFields|fun(definition: exile.Hero))
---@field hoard fun(id: string, patch: exile.HoardFields|fun(definition: exile.Hoard))
---@field input fun(id: string, patch: exile.InputFields|fun(definition: exile.Input))
---@field item fun(id: string, patch: exile.ItemTypeFields|fun(definition: exile.ItemType))
---@field land fun(id: string, patch: exile.LandFields|fun(definition: exile.Land))
---@field language fun(id: string, patch: exile.LanguageFields|fun(definition: exile.Language))
---@field legend fun(id: string, patch: exile.LegendFields|fun(definition: exile.Legend))
---@field mastery fun(id: string, patch: exile.MasteryFields|fun(definition: exile.Mastery))
---@field model fun(id: string, patch: exile.ModelFields|fun(definition: exile.Model))
---@field monster fun(id: string, patch: exile.MonsterFields|fun(definition: exile.Monster))
---@field passive fun(id: string, patch: exile.PassiveFields|fun(definition: exile.Passive))
---@field pattern fun(id: string, patch: exile.PatternFields|fun(definition: exile.Pattern))
---@field pool fun(id: string, patch: exile.PoolFields|fun(definition: exile.Pool))
---@field prop fun(id: string, patch: exile.PropFields|fun(definition: exile.Prop))
---@field quest fun(id: string, patch: exile.QuestFields|fun(definition: exile.Quest))
---@field scenario fun(id: string, patch: exile.ScenarioFields|fun(definition: exile.Scenario))
---@field set fun(id: string, patch: exile.SetFields|fun(definition: exile.Set))
---@field skill fun(id: string, patch: exile.SkillFields|fun(definition: exile.Skill))
---@field slot fun(id: string, patch: exile.SlotFields|fun(definition: exile.Slot))
---@field socket fun(id: string, patch: exile.SocketFields|fun(definition: exile.Socket))
---@field sound fun(id: string, patch: exile.SoundFields|fun(definition: exile.Sound))
---@field stage fun(id: string, patch: exile.StageFields|fun(definition: exile.Stage))
---@field stat fun(id: string, patch: exile.StatFields|fun(definition: exile.Stat))
---@field style fun(id: string, patch: exile.StyleFields|fun(definition: exile.Style))
---@field support fun(id: string, patch: exile.SupportFields|fun(definition: exile.Support))
---@field tile fun(id: string, patch: exile.TileFields|fun(definition: exile.Tile))
---@field visual fun(id: string, patch: exile.VisualFields|fun(definition: exile.Visual))
---@field zone fun(id: string, patch: exile.ZonePlanFields|fun(definition: exile.ZonePlan))
exile.patch = {}

---Calls a patch function for every definition of the kind, after the last mod has loaded.
---@class exile.patch_all
---@field _need fun(patch: fun(definition: exile.Need))
---@field affix fun(patch: fun(definition: exile.Affix))
---@field affix_family fun(patch: fun(definition: exile.AffixFamily))
---@field appearance fun(patch: fun(definition: exile.Appearance))
---@field atlas_map fun(patch: fun(definition: exile.AtlasMap))
---@field atlas_passive fun(patch: fun(definition: exile.AtlasPassive))
---@field balance fun(patch: fun(definition: exile.Balance))
---@field biome fun(patch: fun(definition: exile.Biome))
---@field boon fun(patch: fun(definition: exile.Boon))
---@field condition fun(patch: fun(definition: exile.Condition))
---@field craft fun(patch: fun(definition: exile.Craft))
---@field damage_type fun(patch: fun(definition: exile.DamageType))
---@field device fun(patch: fun(definition: exile.Device))
---@field effect fun(patch: fun(definition: exile.Effect))
---@field encounter fun(patch: fun(definition: exile.Encounter))
---@field faction fun(patch: fun(definition: exile.Faction))
---@field font fun(patch: fun(definition: exile.FontFile))
---@field game fun(patch: fun(definition: exile.GameRules))
---@field gate fun(patch: fun(definition: exile.Gate))
---@field hazard fun(patch: fun(definition: exile.Hazard))
---@field hero fun(patch: fun(definition: exile.Hero))
---@field hoard fun(patch: fun(definition: exile.Hoard))
---@field input fun(patch: fun(definition: exile.Input))
---@field item fun(patch: fun(definition: exile.ItemType))
---@field land fun(patch: fun(definition: exile.Land))
---@field language fun(patch: fun(definition: exile.Language))
---@field legend fun(patch: fun(definition: exile.Legend))
---@field mastery fun(patch: fun(definition: exile.Mastery))
---@field model fun(patch: fun(definition: exile.Model))
---@field monster fun(patch: fun(definition: exile.Monster))
---@field passive fun(patch: fun(definition: exile.Passive))
---@field pattern fun(patch: fun(definition: exile.Pattern))
---@field pool fun(patch: fun(definition: exile.Pool))
---@field prop fun(patch: fun(definition: exile.Prop))
---@field quest fun(patch: fun(definition: exile.Quest))
---@field scenario fun(patch: fun(definition: exile.Scenario))
---@field set fun(patch: fun(definition: exile.Set))
---@field skill fun(patch: fun(definition: exile.Skill))
---@field slot fun(patch: fun(definition: exile.Slot))
---@field socket fun(patch: fun(definition: exile.Socket))
---@field sound fun(patch: fun(definition: exile.Sound))
---@field stage fun(patch: fun(definition: exile.Stage))
---@field stat fun(patch: fun(definition: exile.Stat))
---@field style fun(patch: fun(definition: exile.Style))
---@field support fun(patch: fun(definition: exile.Support))
---@field tile fun(patch: fun(definition: exile.Tile))
---@field visual fun(patch: fun(definition: exile.Visual))
---@field zone fun(patch: fun(definition: exile.ZonePlan))
exile.patch_all = {}

---Removes a definition. Whatever still names it is reported.
---@class exile.remove
---@field _need fun(id: string)
---@field affix fun(id: string)
---@field affix_family fun(id: string)
---@field appearance fun(id: string)
---@field atlas_map fun(id: string)
---@field atlas_passive fun(id: string)
---@field balance fun(id: string)
---@field biome fun(id: string)
---@field boon fun(id: string)
---@field condition fun(id: string)
---@field craft fun(id: string)
---@field damage_type fun(id: string)
---@field device fun(id: string)
---@field effect fun(id: string)
---@field encounter fun(id: string)
---@field faction fun(id: string)
---@field font fun(id: string)
---@field game fun(id: string)
---@field gate fun(id: string)
---@field hazard fun(id: string)
---@field hero fun(id: string)
---@field hoard fun(id: string)
---@field input fun(id: string)
---@field item fun(id: string)
---@field land fun(id: string)
---@field language fun(id: string)
---@field legend fun(id: string)
---@field mastery fun(id: string)
---@field model fun(id: string)
---@field monster fun(id: string)
---@field passive fun(id: string)
---@field pattern fun(id: string)
---@field pool fun(id: string)
---@field prop fun(id: string)
---@field quest fun(id: string)
---@field scenario fun(id: string)
---@field set fun(id: string)
---@field skill fun(id: string)
---@field slot fun(id: string)
---@field socket fun(id: string)
---@field sound fun(id: string)
---@field stage fun(id: string)
---@field stat fun(id: string)
---@field style fun(id: string)
---@field support fun(id: string)
---@field tile fun(id: string)
---@field visual fun(id: string)
---@field zone fun(id: string)
exile.remove = {}

---A finished definition, read-only and with its `id`. Not while scripts load.
---@class exile.get
---@field _need fun(id: string): exile.Need
---@field affix fun(id: string): exile.Affix
---@field affix_family fun(id: string): exile.AffixFamily
---@field appearance fun(id: string): exile.Appearance
---@field atlas_map fun(id: string): exile.AtlasMap
---@field atlas_passive fun(id: string): exile.AtlasPassive
---@field balance fun(id: string): exile.Balance
---@field biome fun(id: string): exile.Biome
---@field boon fun(id: string): exile.Boon
---@field condition fun(id: string): exile.Condition
---@field craft fun(id: string): exile.Craft
---@field damage_type fun(id: string): exile.DamageType
---@field device fun(id: string): exile.Device
---@field effect fun(id: string): exile.Effect
---@field encounter fun(id: string): exile.Encounter
---@field faction fun(id: string): exile.Faction
---@field font fun(id: string): exile.FontFile
---@field game fun(id: string): exile.GameRules
---@field gate fun(id: string): exile.Gate
---@field hazard fun(id: string): exile.Hazard
---@field hero fun(id: string): exile.Hero
---@field hoard fun(id: string): exile.Hoard
---@field input fun(id: string): exile.Input
---@field item fun(id: string): exile.ItemType
---@field land fun(id: string): exile.Land
---@field language fun(id: string): exile.Language
---@field legend fun(id: string): exile.Legend
---@field mastery fun(id: string): exile.Mastery
---@field model fun(id: string): exile.Model
---@field monster fun(id: string): exile.Monster
---@field passive fun(id: string): exile.Passive
---@field pattern fun(id: string): exile.Pattern
---@field pool fun(id: string): exile.Pool
---@field prop fun(id: string): exile.Prop
---@field quest fun(id: string): exile.Quest
---@field scenario fun(id: string): exile.Scenario
---@field set fun(id: string): exile.Set
---@field skill fun(id: string): exile.Skill
---@field slot fun(id: string): exile.Slot
---@field socket fun(id: string): exile.Socket
---@field sound fun(id: string): exile.Sound
---@field stage fun(id: string): exile.Stage
---@field stat fun(id: string): exile.Stat
---@field style fun(id: string): exile.Style
---@field support fun(id: string): exile.Support
---@field tile fun(id: string): exile.Tile
---@field visual fun(id: string): exile.Visual
---@field zone fun(id: string): exile.ZonePlan
exile.get = {}

---The full ids of a kind, sorted. While scripts load, those defined so far.
---@class exile.ids
---@field _need fun(): string[]
---@field affix fun(): string[]
---@field affix_family fun(): string[]
---@field appearance fun(): string[]
---@field atlas_map fun(): string[]
---@field atlas_passive fun(): string[]
---@field balance fun(): string[]
---@field biome fun(): string[]
---@field boon fun(): string[]
---@field condition fun(): string[]
---@field craft fun(): string[]
---@field damage_type fun(): string[]
---@field device fun(): string[]
---@field effect fun(): string[]
---@field encounter fun(): string[]
---@field faction fun(): string[]
---@field font fun(): string[]
---@field game fun(): string[]
---@field gate fun(): string[]
---@field hazard fun(): string[]
---@field hero fun(): string[]
---@field hoard fun(): string[]
---@field input fun(): string[]
---@field item fun(): string[]
---@field land fun(): string[]
---@field language fun(): string[]
---@field legend fun(): string[]
---@field mastery fun(): string[]
---@field model fun(): string[]
---@field monster fun(): string[]
---@field passive fun(): string[]
---@field pattern fun(): string[]
---@field pool fun(): string[]
---@field prop fun(): string[]
---@field quest fun(): string[]
---@field scenario fun(): string[]
---@field set fun(): string[]
---@field skill fun(): string[]
---@field slot fun(): string[]
---@field socket fun(): string[]
---@field sound fun(): string[]
---@field stage fun(): string[]
---@field stat fun(): string[]
---@field style fun(): string[]
---@field support fun(): string[]
---@field tile fun(): string[]
---@field visual fun(): string[]
---@field zone fun(): string[]
exile.ids = {}

---Definitions that some code names, so that no mod removes them unawares.
---@class exile.Need
---@field balance string[] # The ids of this kind.
---@field device string[] # The ids of this kind.
---@field effect string[] # The ids of this kind.
---@field hoard string[] # The ids of this kind.
---@field item string[] # The ids of this kind.
---@field pool string[] # The ids of this kind.
---@field prop string[] # The ids of this kind.
---@field tile string[] # The ids of this kind.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---Definitions that some code names, so that no mod removes them unawares.
---@class exile.NeedFields
---@field balance? string[] # The ids of this kind.
---@field device? string[] # The ids of this kind.
---@field effect? string[] # The ids of this kind.
---@field hoard? string[] # The ids of this kind.
---@field item? string[] # The ids of this kind.
---@field pool? string[] # The ids of this kind.
---@field prop? string[] # The ids of this kind.
---@field tile? string[] # The ids of this kind.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A property that magic and rare items roll. One item has no stat twice.
---@class exile.Affix
---@field curses "monsters"|"heroes"|"map" # On a map: who gets the stat. With "map" nobody does, and rules ask `map_stat` for it.
---@field family? string # Without one, no craft can choose it.
---@field fits string[] # The slots that can have it.
---@field form "added"|"increased"|"more" # How it changes that stat.
---@field name string # What it adds to a magic item's name.
---@field naming? string # A magic item's whole name, with `{1}` for the rest of it. It lets a translation put the words in another order.
---@field reward number # On a map: the percent that it adds to loot.
---@field side "prefix"|"suffix" # Which end of the name. An item has three of each at most.
---@field stat string # What it gives.
---@field style? string # A weapon can have it only if it is of this style.
---@field tags string[] # As a modifier's.
---@field tiers exile.AffixTiers[] # Its strengths, the weakest first.
---@field weight number # How often it is rolled, against the others.
---@field when? string # As a modifier's.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A property that magic and rare items roll. One item has no stat twice.
---@class exile.AffixFields
---@field curses? "monsters"|"heroes"|"map" # On a map: who gets the stat. With "map" nobody does, and rules ask `map_stat` for it.
---@field family? string # Without one, no craft can choose it.
---@field fits? string[] # The slots that can have it.
---@field form? "added"|"increased"|"more" # How it changes that stat.
---@field name? string # What it adds to a magic item's name.
---@field naming? string # A magic item's whole name, with `{1}` for the rest of it. It lets a translation put the words in another order.
---@field reward? number # On a map: the percent that it adds to loot.
---@field side? "prefix"|"suffix" # Which end of the name. An item has three of each at most.
---@field stat? string # What it gives.
---@field style? string # A weapon can have it only if it is of this style.
---@field tags? string[] # As a modifier's.
---@field tiers? exile.AffixTiers[] # Its strengths, the weakest first.
---@field weight? number # How often it is rolled, against the others.
---@field when? string # As a modifier's.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A kind of affix, which a player can ask the forge for.
---@class exile.AffixFamily
---@field name string # What players read.
---@field order number # Its place among the others.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A kind of affix, which a player can ask the forge for.
---@class exile.AffixFamilyFields
---@field name? string # What players read.
---@field order? number # Its place among the others.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A body or a colour that a player can choose for a new hero.
---@class exile.Appearance
---@field feature "body"|"cloth"|"skin"|"hair" # What it is a choice of. A hero has one appearance for each.
---@field look? string # The effect whose `colors` or `attachments` show it.
---@field name string # What players read.
---@field order number # Its place among those of its feature. The first is the default.
---@field replaces table<string, string> # The looks that the hero wears in place of these looks of styles and items.
---@field swatch? string # The colour of its button. A body's button shows its name.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A body or a colour that a player can choose for a new hero.
---@class exile.AppearanceFields
---@field feature? "body"|"cloth"|"skin"|"hair" # What it is a choice of. A hero has one appearance for each.
---@field look? string # The effect whose `colors` or `attachments` show it.
---@field name? string # What players read.
---@field order? number # Its place among those of its feature. The first is the default.
---@field replaces? table<string, string> # The looks that the hero wears in place of these looks of styles and items.
---@field swatch? string # The colour of its button. A body's button shows its name.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A place on the atlas. A hero who clears it with a map of its tier or higher gains an atlas point.
---@class exile.AtlasMap
---@field at exile.Point # Its place on the atlas, from 0, 0 at the top left to 1, 1.
---@field hazard? string # What strikes at heroes in it.
---@field links string[] # Its neighbours; naming a link at one end is enough. It can be reached once one is complete, or if it names none.
---@field tier integer # The lowest tier that completes it.
---@field zone string # Where it leads. It needs no level.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A place on the atlas. A hero who clears it with a map of its tier or higher gains an atlas point.
---@class exile.AtlasMapFields
---@field at? exile.Point|exile.PointFields # Its place on the atlas, from 0, 0 at the top left to 1, 1.
---@field hazard? string # What strikes at heroes in it.
---@field links? string[] # Its neighbours; naming a link at one end is enough. It can be reached once one is complete, or if it names none.
---@field tier? integer # The lowest tier that completes it.
---@field zone? string # Where it leads. It needs no level.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A node of the atlas tree. It changes the maps that its hero opens.
---@class exile.AtlasPassive
---@field at exile.Point # Its place in the tree, from 0, 0 at the top left to 1, 1.
---@field color string # The colour of its branch.
---@field icon? string # The model whose icon stands for it, which also makes it large.
---@field links string[] # Its neighbours, as for an `atlas_map`. One that names none is a root.
---@field name string # What players read.
---@field stats table<string, number> # What it adds to those maps' stats.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A node of the atlas tree. It changes the maps that its hero opens.
---@class exile.AtlasPassiveFields
---@field at? exile.Point|exile.PointFields # Its place in the tree, from 0, 0 at the top left to 1, 1.
---@field color? string # The colour of its branch.
---@field icon? string # The model whose icon stands for it, which also makes it large.
---@field links? string[] # Its neighbours, as for an `atlas_map`. One that names none is a root.
---@field name? string # What players read.
---@field stats? table<string, number> # What it adds to those maps' stats.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---The curves of the game. The rules read `base:usual`.
---@class exile.Balance
---@field armour_halves number # The armour that halves physical hits, for each level of the zone.
---@field bag_size integer # How many things fit in the bag.
---@field blow_growth number # The blows of rares, bosses and hazards grow with the zone's level to this power, in place of `monster_damage`.
---@field boon_levels integer[] # The levels at which a hero chooses a boon of its mastery.
---@field boss_life_growth number # What each zone level after the first adds to a boss's life, as a share.
---@field death_cost fun(hero: exile.Entity): string # Takes what a death costs, and returns the words for it.
---@field each_level table<string, number> # The stats that a hero gains with each level.
---@field elite_damage_growth number # What each zone level after the first adds to the damage of rares and bosses, as a share.
---@field experience number # Multiplies experience.
---@field item_growth number # What each of an item's levels adds to its `scaled` stats, as a share.
---@field item_potential integer # How much crafting a piece of gear can take.
---@field map_boss_life number # The boss of an atlas map counts as having this much life of its own.
---@field mastery_level integer # The level at which a hero chooses a mastery.
---@field max_block number # The highest chance to block, in percent.
---@field max_level integer # The highest level of a hero.
---@field max_resisted number # The most that armour or a resistance takes off, in percent.
---@field min_rare_life number # A rare monster whose own life is less counts as having this much.
---@field monster_damage number # A monster's damage is its own times (1 + this for each zone level after the first) squared.
---@field monster_life number # A monster's life is its own times (1 + this for each zone level after the first) squared.
---@field monster_poise number # What each zone level adds to a monster's poise, as a share.
---@field next_tier_chance number # The chance in percent that a map which drops in a map is one tier higher.
---@field opening boolean # Whether a new story begins with a fight, and a hideout that fills as the campaign goes on.
---@field party_life number # What each further hero in a zone adds to its monsters' life, as a share.
---@field rare_life_growth number # What each zone level after the first adds to a rare monster's life, as a share.
---@field revive_seconds number # For how long a hero must stand by a fallen one to raise it.
---@field shared_tab_size integer # How many things fit in each tab of the stash that heroes share.
---@field stash_size integer # How many things fit in the stash.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---The curves of the game. The rules read `base:usual`.
---@class exile.BalanceFields
---@field armour_halves? number # The armour that halves physical hits, for each level of the zone.
---@field bag_size? integer # How many things fit in the bag.
---@field blow_growth? number # The blows of rares, bosses and hazards grow with the zone's level to this power, in place of `monster_damage`.
---@field boon_levels? integer[] # The levels at which a hero chooses a boon of its mastery.
---@field boss_life_growth? number # What each zone level after the first adds to a boss's life, as a share.
---@field death_cost? fun(hero: exile.Entity): string # Takes what a death costs, and returns the words for it.
---@field each_level? table<string, number> # The stats that a hero gains with each level.
---@field elite_damage_growth? number # What each zone level after the first adds to the damage of rares and bosses, as a share.
---@field experience? number # Multiplies experience.
---@field item_growth? number # What each of an item's levels adds to its `scaled` stats, as a share.
---@field item_potential? integer # How much crafting a piece of gear can take.
---@field map_boss_life? number # The boss of an atlas map counts as having this much life of its own.
---@field mastery_level? integer # The level at which a hero chooses a mastery.
---@field max_block? number # The highest chance to block, in percent.
---@field max_level? integer # The highest level of a hero.
---@field max_resisted? number # The most that armour or a resistance takes off, in percent.
---@field min_rare_life? number # A rare monster whose own life is less counts as having this much.
---@field monster_damage? number # A monster's damage is its own times (1 + this for each zone level after the first) squared.
---@field monster_life? number # A monster's life is its own times (1 + this for each zone level after the first) squared.
---@field monster_poise? number # What each zone level adds to a monster's poise, as a share.
---@field next_tier_chance? number # The chance in percent that a map which drops in a map is one tier higher.
---@field opening? boolean # Whether a new story begins with a fight, and a hideout that fills as the campaign goes on.
---@field party_life? number # What each further hero in a zone adds to its monsters' life, as a share.
---@field rare_life_growth? number # What each zone level after the first adds to a rare monster's life, as a share.
---@field revive_seconds? number # For how long a hero must stand by a fallen one to raise it.
---@field shared_tab_size? integer # How many things fit in each tab of the stash that heroes share.
---@field stash_size? integer # How many things fit in the stash.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A palette and a light.
---@class exile.Biome
---@field name string # What players read.
---@field code? integer # Its number in map files. Without one, a file names the biome by its id.
---@field tiles table<string, exile.TileLook> # The tiles that look different here.
---@field light string # The light at the hero's feet.
---@field ambient string # The light at the edge of sight.
---@field weather? string # What drifts about the hero, such as dust or fireflies. Its sound is the ambience.
---@field scenery string[] # The props that are strewn over its open ground.
---@field monument? string # Its one great set piece. The icon of that prop's model stands for the land.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A palette and a light.
---@class exile.BiomeFields
---@field name? string # What players read.
---@field code? integer # Its number in map files. Without one, a file names the biome by its id.
---@field tiles? table<string, exile.TileLook> # The tiles that look different here.
---@field light? string # The light at the hero's feet.
---@field ambient? string # The light at the edge of sight.
---@field weather? string # What drifts about the hero, such as dust or fireflies. Its sound is the ambience.
---@field scenery? string[] # The props that are strewn over its open ground.
---@field monument? string # Its one great set piece. The icon of that prop's model stands for the land.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A gift of a mastery. A hero chooses one at each of the balance's `boon_levels`.
---@class exile.Boon
---@field icon? string # The model whose icon stands for it.
---@field mastery string # Whose it is.
---@field modifiers exile.Modifier[] # What it gives beside its `stats`.
---@field name string # What players read.
---@field order number # Its place among the others.
---@field stats table<string, number> # What it adds to stats.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A gift of a mastery. A hero chooses one at each of the balance's `boon_levels`.
---@class exile.BoonFields
---@field icon? string # The model whose icon stands for it.
---@field mastery? string # Whose it is.
---@field modifiers? exile.Modifier[] # What it gives beside its `stats`.
---@field name? string # What players read.
---@field order? number # Its place among the others.
---@field stats? table<string, number> # What it adds to stats.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A state in which a modifier counts. All the fields that are given must hold.
---@class exile.Condition
---@field name string # What follows a modifier's words, such as "while moving".
---@field of "bearer"|"target" # Whom it looks at. One about the "target" holds only where a stat is read with a target.
---@field life_below? number # Life is below this share.
---@field life_from? number # Life is at least this share.
---@field moving? boolean # Whether the creature walks or dodges.
---@field within? number # The bearer's centre is at most this many tiles from the target's body.
---@field effects string[] # The creature has one of these effects.
---@field pool? string # The creature has something in this pool.
---@field pool_from number # That pool is at least this full, as a share.
---@field stat? string # This stat is above 0, without the modifiers that have a condition themselves.
---@field per? number # Makes the modifier count once for each so many stacks, or so much in the pool or of the stat.
---@field negated boolean # Whether it holds exactly when the rest does not.
---@field average number # How often it counts in an average fight, for a query that asks for that.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A state in which a modifier counts. All the fields that are given must hold.
---@class exile.ConditionFields
---@field name? string # What follows a modifier's words, such as "while moving".
---@field of? "bearer"|"target" # Whom it looks at. One about the "target" holds only where a stat is read with a target.
---@field life_below? number # Life is below this share.
---@field life_from? number # Life is at least this share.
---@field moving? boolean # Whether the creature walks or dodges.
---@field within? number # The bearer's centre is at most this many tiles from the target's body.
---@field effects? string[] # The creature has one of these effects.
---@field pool? string # The creature has something in this pool.
---@field pool_from? number # That pool is at least this full, as a share.
---@field stat? string # This stat is above 0, without the modifiers that have a condition themselves.
---@field per? number # Makes the modifier count once for each so many stacks, or so much in the pool or of the stat.
---@field negated? boolean # Whether it holds exactly when the rest does not.
---@field average? number # How often it counts in an average fight, for a query that asks for that.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---What the forge can do to an item.
---@class exile.Craft
---@field about string # What it does, for players.
---@field apply fun(item: exile.Entity, affixes: base.Rolled[], family: string?): base.Rolled[] # Returns the item's affixes as they are afterwards.
---@field chooses? "absent"|"present" # Lets the player choose a family: one that the item could get an affix of, or one that it has.
---@field cost integer # How many.
---@field currency string # What it is paid with.
---@field name string # What players read.
---@field needs "room"|"affix"|"flaw" # What the item must have: room for an affix, any affix, or one that could be better.
---@field order number # Its place among the others.
---@field potential integer # How much of the item's potential it uses.
---@field seals boolean # Whether no craft can follow it.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---What the forge can do to an item.
---@class exile.CraftFields
---@field about? string # What it does, for players.
---@field apply? fun(item: exile.Entity, affixes: base.Rolled[], family: string?): base.Rolled[] # Returns the item's affixes as they are afterwards.
---@field chooses? "absent"|"present" # Lets the player choose a family: one that the item could get an affix of, or one that it has.
---@field cost? integer # How many.
---@field currency? string # What it is paid with.
---@field name? string # What players read.
---@field needs? "room"|"affix"|"flaw" # What the item must have: room for an affix, any affix, or one that could be better.
---@field order? number # Its place among the others.
---@field potential? integer # How much of the item's potential it uses.
---@field seals? boolean # Whether no craft can follow it.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A kind of damage. Rules give it meaning in the `damaging` hook.
---@class exile.DamageType
---@field name string # What players read.
---@field color string # The colour of its numbers and sparks.
---@field visual? string # What shows where it lands; the game's if nil.
---@field boost? string # The stat that raises it, in percent.
---@field resistance? string # The stat that lessens it, in percent. Without one, armour lessens the hits of skills.
---@field conversion? string # The stat that turns so many percent of a hero's hits into it.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A kind of damage. Rules give it meaning in the `damaging` hook.
---@class exile.DamageTypeFields
---@field name? string # What players read.
---@field color? string # The colour of its numbers and sparks.
---@field visual? string # What shows where it lands; the game's if nil.
---@field boost? string # The stat that raises it, in percent.
---@field resistance? string # The stat that lessens it, in percent. Without one, armour lessens the hits of skills.
---@field conversion? string # The stat that turns so many percent of a hero's hits into it.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---The rules of a map device.
---@class exile.Device
---@field accepts fun(item: exile.Entity, hero: exile.Entity): boolean # Whether a carried item can be put in.
---@field cost? fun(item: exile.Entity): integer # How many of the item's stack it consumes; 1 without this.
---@field destination fun(item: exile.Entity): { zone: string, level: integer? } # The zone that an item opens, and its level if not the zone's own.
---@field portals integer # How many portals it opens for one hero. Each further hero in the game adds one.
---@field spends fun(hero: exile.Entity, portal: exile.Entity): boolean # Whether this entry uses the portal up.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---The rules of a map device.
---@class exile.DeviceFields
---@field accepts? fun(item: exile.Entity, hero: exile.Entity): boolean # Whether a carried item can be put in.
---@field cost? fun(item: exile.Entity): integer # How many of the item's stack it consumes; 1 without this.
---@field destination? fun(item: exile.Entity): { zone: string, level: integer? } # The zone that an item opens, and its level if not the zone's own.
---@field portals? integer # How many portals it opens for one hero. Each further hero in the game adds one.
---@field spends? fun(hero: exile.Entity, portal: exile.Entity): boolean # Whether this entry uses the portal up.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A lasting change to a creature. A multiplier of 1.2 adds 20% for each stack.
---@class exile.Effect
---@field name string # What players read.
---@field max_stacks integer # The most stacks that one creature can have.
---@field life number # Multiplies life.
---@field damage number # Multiplies the damage of skills.
---@field damage_taken number # Multiplies damage taken.
---@field speed number # Multiplies walking speed.
---@field action_speed number # Multiplies the speed of skills.
---@field poise number # Multiplies poise.
---@field size number # Multiplies the model's size, but not the body's.
---@field stats table<string, number> # Added to stats for each stack.
---@field modifiers exile.Modifier[] # They count once for each stack.
---@field peaceful boolean # Whether its bearer neither takes nor deals damage, and is nobody's enemy.
---@field hidden boolean # Whether no hero sees a monster that bears it.
---@field aura? string # The colour of a ring on the ground, which also makes the bearer's name show.
---@field visual? string # What shows on its bearer, in place of the game's visual for an aura.
---@field dye string[] # Replaces its bearer's.
---@field glow? string # Replaces its bearer's.
---@field colors table<string, string> # Recolour the materials of these names in its bearer's model and attachments, if that is an actor.
---@field attachments table<string, string> # Replace what its bearer wears in these places.
---@field mark? string # The colour of a status mark.
---@field on_pulse? fun(bearer: exile.Entity, stacks: integer, source: exile.Entity?, effect: string?) # Called every `pulse_interval`, with the effect's own id last.
---@field pulse_interval number # In seconds.
---@field ailment? exile.EffectAilment # Makes it something that hits can inflict.
---@field blessing boolean # Whether shrines give it.
---@field icon? string # Shows it beside the hero's life, with its time. One with only a `mark` shows as a gem of that colour.
---@field about? string # A line of its tooltip.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A lasting change to a creature. A multiplier of 1.2 adds 20% for each stack.
---@class exile.EffectFields
---@field name? string # What players read.
---@field max_stacks? integer # The most stacks that one creature can have.
---@field life? number # Multiplies life.
---@field damage? number # Multiplies the damage of skills.
---@field damage_taken? number # Multiplies damage taken.
---@field speed? number # Multiplies walking speed.
---@field action_speed? number # Multiplies the speed of skills.
---@field poise? number # Multiplies poise.
---@field size? number # Multiplies the model's size, but not the body's.
---@field stats? table<string, number> # Added to stats for each stack.
---@field modifiers? exile.Modifier[] # They count once for each stack.
---@field peaceful? boolean # Whether its bearer neither takes nor deals damage, and is nobody's enemy.
---@field hidden? boolean # Whether no hero sees a monster that bears it.
---@field aura? string # The colour of a ring on the ground, which also makes the bearer's name show.
---@field visual? string # What shows on its bearer, in place of the game's visual for an aura.
---@field dye? string[] # Replaces its bearer's.
---@field glow? string # Replaces its bearer's.
---@field colors? table<string, string> # Recolour the materials of these names in its bearer's model and attachments, if that is an actor.
---@field attachments? table<string, string> # Replace what its bearer wears in these places.
---@field mark? string # The colour of a status mark.
---@field on_pulse? fun(bearer: exile.Entity, stacks: integer, source: exile.Entity?, effect: string?) # Called every `pulse_interval`, with the effect's own id last.
---@field pulse_interval? number # In seconds.
---@field ailment? exile.EffectAilment|exile.EffectAilmentFields # Makes it something that hits can inflict.
---@field blessing? boolean # Whether shrines give it.
---@field icon? string # Shows it beside the hero's life, with its time. One with only a `mark` shows as a gem of that colour.
---@field about? string # A line of its tooltip.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---What waits in the encounter areas of a zone.
---@class exile.Encounter
---@field abilities string[] # Further effects; a leader gets one of them, and from zone level 12 on two.
---@field leader_chance number[] # The chance of a leader in each tier.
---@field leaders string[] # The effects that make a leader; it gets one.
---@field magic_chance number[] # The chance in each tier that a pack without a leader is magic.
---@field monsters exile.EncounterMonsters[] # What packs are made of.
---@field pack_size integer[] # The mean size of a pack in each of the three tiers.
---@field roll? fun(area: exile.Area, dice: base.Dice, zone: exile.Zone): base.PackMember[] # Chooses one area's pack in place of the fields above. Use `dice`, so that a reload rolls alike.
---@field sorts integer[] # How many of `monsters` one pack mixes in each tier, each of another `role`. If empty, it draws on all.
---@field strays integer # The mean size of the small packs that wait between the areas, one for each.
---@field traits string[] # The effects that make a pack magic; up to seven of it get the same one.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---What waits in the encounter areas of a zone.
---@class exile.EncounterFields
---@field abilities? string[] # Further effects; a leader gets one of them, and from zone level 12 on two.
---@field leader_chance? number[] # The chance of a leader in each tier.
---@field leaders? string[] # The effects that make a leader; it gets one.
---@field magic_chance? number[] # The chance in each tier that a pack without a leader is magic.
---@field monsters? exile.EncounterMonsters[] # What packs are made of.
---@field pack_size? integer[] # The mean size of a pack in each of the three tiers.
---@field roll? fun(area: exile.Area, dice: base.Dice, zone: exile.Zone): base.PackMember[] # Chooses one area's pack in place of the fields above. Use `dice`, so that a reload rolls alike.
---@field sorts? integer[] # How many of `monsters` one pack mixes in each tier, each of another `role`. If empty, it draws on all.
---@field strays? integer # The mean size of the small packs that wait between the areas, one for each.
---@field traits? string[] # The effects that make a pack magic; up to seven of it get the same one.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A side beside the heroes' and the monsters'. It fights all others unless one of the two is at peace.
---@class exile.Faction
---@field name string # What players read.
---@field friendly boolean # Whether it is at peace with the heroes. They walk through its members, whose deaths are no kills.
---@field sides_with_monsters boolean # Whether it is at peace with the monsters that have no faction.
---@field allies string[] # The factions that it is at peace with.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A side beside the heroes' and the monsters'. It fights all others unless one of the two is at peace.
---@class exile.FactionFields
---@field name? string # What players read.
---@field friendly? boolean # Whether it is at peace with the heroes. They walk through its members, whose deaths are no kills.
---@field sides_with_monsters? boolean # Whether it is at peace with the monsters that have no faction.
---@field allies? string[] # The factions that it is at peace with.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A font of a mod. It draws the letters that the game's own fonts lack, in every text.
---@class exile.FontFile
---@field file string # The path in the mod of a TrueType or OpenType file.
---@field replaces? "text"|"display"|"mono" # The face whose own font it goes before.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A font of a mod. It draws the letters that the game's own fonts lack, in every text.
---@class exile.FontFileFields
---@field file? string # The path in the mod of a TrueType or OpenType file.
---@field replaces? "text"|"display"|"mono" # The face whose own font it goes before.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---Where the engine starts. There is exactly one.
---@class exile.GameRules
---@field name string # The window's title.
---@field hero string # What each player controls.
---@field home string # Where a new game begins.
---@field map_zone string # The zone whose rules apply to a map that is loaded from a file.
---@field outside_tile string # What lies beyond every map.
---@field damage_type string # The type of damage that names none.
---@field title_screen boolean # Whether its interface draws a title screen. Without one, the game that was saved last goes on.
---@field shared_places string[] # The places, as items are `put` in them, that all of a player's heroes share. Their items go to the hero who is opened.
---@field visuals exile.GameVisuals # The visuals of what names none.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---Where the engine starts. There is exactly one.
---@class exile.GameRulesFields
---@field name? string # The window's title.
---@field hero? string # What each player controls.
---@field home? string # Where a new game begins.
---@field map_zone? string # The zone whose rules apply to a map that is loaded from a file.
---@field outside_tile? string # What lies beyond every map.
---@field damage_type? string # The type of damage that names none.
---@field title_screen? boolean # Whether its interface draws a title screen. Without one, the game that was saved last goes on.
---@field shared_places? string[] # The places, as items are `put` in them, that all of a player's heroes share. Their items go to the hero who is opened.
---@field visuals? exile.GameVisuals|exile.GameVisualsFields # The visuals of what names none.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---The rule by which a zone's boss gate opens.
---@class exile.Gate
---@field becomes string # What those turn into.
---@field marker? fun(zone: exile.Zone, gate: exile.Gate): exile.Point? # Where the minimap points while it is shut.
---@field objective? fun(zone: exile.Zone, gate: exile.Gate): base.Objective # What the player reads while it is shut.
---@field opens fun(zone: exile.Zone, gate: exile.Gate): boolean # Asked after all `zone_opened` handlers, each kill and reload, and four times a second. Once true, it stays open.
---@field share number # How much of the zone's packs a quota asks for.
---@field tile string # The tiles that it is made of.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---The rule by which a zone's boss gate opens.
---@class exile.GateFields
---@field becomes? string # What those turn into.
---@field marker? fun(zone: exile.Zone, gate: exile.Gate): exile.Point? # Where the minimap points while it is shut.
---@field objective? fun(zone: exile.Zone, gate: exile.Gate): base.Objective # What the player reads while it is shut.
---@field opens? fun(zone: exile.Zone, gate: exile.Gate): boolean # Asked after all `zone_opened` handlers, each kill and reload, and four times a second. Once true, it stays open.
---@field share? number # How much of the zone's packs a quota asks for.
---@field tile? string # The tiles that it is made of.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A danger of a zone itself. It spares a hero who is idle, in an arena or by a waypoint, and ends with the boss.
---@class exile.Hazard
---@field about string # What happens, for players.
---@field interval number # The seconds between strikes.
---@field name string # What players read.
---@field strike fun(zone: exile.Zone, hero: exile.Entity, power: number) # Called for each hero. `power` is for `zone:unleash`, and follows the zone's level.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A danger of a zone itself. It spares a hero who is idle, in an arena or by a waypoint, and ends with the boss.
---@class exile.HazardFields
---@field about? string # What happens, for players.
---@field interval? number # The seconds between strikes.
---@field name? string # What players read.
---@field strike? fun(zone: exile.Zone, hero: exile.Entity, power: number) # Called for each hero. `power` is for `zone:unleash`, and follows the zone's level.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A creature that a player controls.
---@class exile.Hero
---@field name string # What players read.
---@field model string # What it looks like.
---@field tint string # Multiplies the model's colours.
---@field dye string[] # Recolours the model by its brightness, from dark to light; alpha is how much.
---@field glow? string # A shine along the model's outline; alpha is its strength.
---@field attachments table<string, string> # The models that it wears, by a name for the place, such as `weapon`.
---@field visuals exile.CreatureVisuals # What shows as it wakes, is hurt and dies.
---@field size number # Multiplies the model's size.
---@field radius number # The radius of its body, in tiles.
---@field life number # The damage that kills it, before stats. The base game multiplies a monster's by the level of its zone: see `monster_life` of the kind `balance`.
---@field speed number # In tiles a second.
---@field poise number # The poise damage that staggers it.
---@field poise_seconds number # How long it must go unhurt for its poise to return, and how long that then takes.
---@field stagger_seconds number # How long a stagger lasts.
---@field skills string[] # What it can do. A hero's are its slots, in order.
---@field stats table<string, number> # Its own values of stats.
---@field modifiers exile.Modifier[] # What it has beside them.
---@field sight number # How far it sees, in tiles.
---@field auto_target number # How near an enemy must be to be aimed at without the pointer.
---@field magnet number # How near it must come to a magnetic item, in tiles.
---@field dodge_distance number # How far a dodge goes, in tiles.
---@field dodge_seconds number # How long a dodge takes.
---@field dodge_safety number # The share of a dodge, from its start, in which nothing hurts it.
---@field dodge_cooldown number # The seconds from the end of one dodge to the next.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A creature that a player controls.
---@class exile.HeroFields
---@field name? string # What players read.
---@field model? string # What it looks like.
---@field tint? string # Multiplies the model's colours.
---@field dye? string[] # Recolours the model by its brightness, from dark to light; alpha is how much.
---@field glow? string # A shine along the model's outline; alpha is its strength.
---@field attachments? table<string, string> # The models that it wears, by a name for the place, such as `weapon`.
---@field visuals? exile.CreatureVisuals|exile.CreatureVisualsFields # What shows as it wakes, is hurt and dies.
---@field size? number # Multiplies the model's size.
---@field radius? number # The radius of its body, in tiles.
---@field life? number # The damage that kills it, before stats. The base game multiplies a monster's by the level of its zone: see `monster_life` of the kind `balance`.
---@field speed? number # In tiles a second.
---@field poise? number # The poise damage that staggers it.
---@field poise_seconds? number # How long it must go unhurt for its poise to return, and how long that then takes.
---@field stagger_seconds? number # How long a stagger lasts.
---@field skills? string[] # What it can do. A hero's are its slots, in order.
---@field stats? table<string, number> # Its own values of stats.
---@field modifiers? exile.Modifier[] # What it has beside them.
---@field sight? number # How far it sees, in tiles.
---@field auto_target? number # How near an enemy must be to be aimed at without the pointer.
---@field magnet? number # How near it must come to a magnetic item, in tiles.
---@field dodge_distance? number # How far a dodge goes, in tiles.
---@field dodge_seconds? number # How long a dodge takes.
---@field dodge_safety? number # The share of a dodge, from its start, in which nothing hurts it.
---@field dodge_cooldown? number # The seconds from the end of one dodge to the next.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---What one sort of source drops. The rules read `common`, `magic`, `rare`, `champion`, `boss` and `chest`.
---@class exile.Hoard
---@field currency number # The mean number of crafting currencies.
---@field gear number # The mean number of things to wear.
---@field gold number # The mean number of piles of gold.
---@field luck number # Multiplies the chances of rarities.
---@field maps number # The mean number of maps.
---@field supports number # The mean number of supports.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---What one sort of source drops. The rules read `common`, `magic`, `rare`, `champion`, `boss` and `chest`.
---@class exile.HoardFields
---@field currency? number # The mean number of crafting currencies.
---@field gear? number # The mean number of things to wear.
---@field gold? number # The mean number of piles of gold.
---@field luck? number # Multiplies the chances of rarities.
---@field maps? number # The mean number of maps.
---@field supports? number # The mean number of supports.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---Keys and buttons, and what they do.
---@class exile.Input
---@field name string # What players read.
---@field keys ("a"|"b"|"c"|"d"|"e"|"f"|"g"|"h"|"i"|"j"|"k"|"l"|"m"|"n"|"o"|"p"|"q"|"r"|"s"|"t"|"u"|"v"|"w"|"x"|"y"|"z"|"0"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"f1"|"f2"|"f3"|"f4"|"f5"|"f6"|"up"|"down"|"left"|"right"|"space"|"enter"|"escape"|"tab"|"backspace"|"insert"|"delete"|"home"|"end"|"page_up"|"page_down"|"left_shift"|"right_shift"|"left_control"|"right_control"|"left_alt"|"right_alt"|"minus"|"equal"|"comma"|"period"|"slash"|"backslash"|"semicolon"|"apostrophe"|"left_bracket"|"right_bracket"|"intl_backslash"|"mouse_left"|"mouse_right"|"mouse_middle"|"wheel_up"|"wheel_down"|"pad_a"|"pad_b"|"pad_x"|"pad_y"|"pad_lb"|"pad_rb"|"pad_lt"|"pad_rt"|"pad_ls"|"pad_rs"|"pad_back"|"pad_start"|"pad_up"|"pad_down"|"pad_left"|"pad_right")[] # Such as "w", "1", "space", "left_shift", "f1", "up", "mouse_right", "wheel_up" or "pad_a". A key is named by its place on a US keyboard. Players can rebind them.
---@field does "event"|"up"|"down"|"left"|"right"|"pointer"|"stand"|"skill"|"dodge"|"use"|"labels"|"map"|"zoom_in"|"zoom_out" # With "event", it fires the `input` event and nothing else. "pointer" walks to, attacks or uses what is under the pointer, and with "stand" held it attacks in place. In a game without them, the left button and Shift do that.
---@field slot? integer # With "skill": which of the hero's skills it uses, from 1.
---@field skill? string # With "skill", in place of `slot`: the skill itself, wherever the hero has it.
---@field order number # Its place in the list of keys.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---Keys and buttons, and what they do.
---@class exile.InputFields
---@field name? string # What players read.
---@field keys? ("a"|"b"|"c"|"d"|"e"|"f"|"g"|"h"|"i"|"j"|"k"|"l"|"m"|"n"|"o"|"p"|"q"|"r"|"s"|"t"|"u"|"v"|"w"|"x"|"y"|"z"|"0"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"f1"|"f2"|"f3"|"f4"|"f5"|"f6"|"up"|"down"|"left"|"right"|"space"|"enter"|"escape"|"tab"|"backspace"|"insert"|"delete"|"home"|"end"|"page_up"|"page_down"|"left_shift"|"right_shift"|"left_control"|"right_control"|"left_alt"|"right_alt"|"minus"|"equal"|"comma"|"period"|"slash"|"backslash"|"semicolon"|"apostrophe"|"left_bracket"|"right_bracket"|"intl_backslash"|"mouse_left"|"mouse_right"|"mouse_middle"|"wheel_up"|"wheel_down"|"pad_a"|"pad_b"|"pad_x"|"pad_y"|"pad_lb"|"pad_rb"|"pad_lt"|"pad_rt"|"pad_ls"|"pad_rs"|"pad_back"|"pad_start"|"pad_up"|"pad_down"|"pad_left"|"pad_right")[] # Such as "w", "1", "space", "left_shift", "f1", "up", "mouse_right", "wheel_up" or "pad_a". A key is named by its place on a US keyboard. Players can rebind them.
---@field does? "event"|"up"|"down"|"left"|"right"|"pointer"|"stand"|"skill"|"dodge"|"use"|"labels"|"map"|"zoom_in"|"zoom_out" # With "event", it fires the `input` event and nothing else. "pointer" walks to, attacks or uses what is under the pointer, and with "stand" held it attacks in place. In a game without them, the left button and Shift do that.
---@field slot? integer # With "skill": which of the hero's skills it uses, from 1.
---@field skill? string # With "skill", in place of `slot`: the skill itself, wherever the hero has it.
---@field order? number # Its place in the list of keys.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---Something that drops and is carried.
---@class exile.ItemType
---@field name string # What players read.
---@field model string # What it looks like on the ground.
---@field color string # The colour of its label and beam.
---@field beam boolean # Whether a beam of light marks it.
---@field visual? string # What shows on it on the ground, in place of the game's visual for a beam.
---@field stackable boolean # Whether carried ones merge, if they are alike in level, name, shown values and every mod's data.
---@field magnetic boolean # Whether walking near it picks it up.
---@field slot? string # Where it is worn. An item with a slot drops by itself, and has a rarity.
---@field style? string # A weapon's style, or that of the weapon which an off-hand needs.
---@field look? string # The effect whose `attachments` show it on the hero who wears it.
---@field rare_look? string # Replaces `look` on a rare item.
---@field level integer # The lowest zone level that drops it.
---@field weight number # How often it drops, against its like.
---@field stats table<string, number> # What it gives while it is worn.
---@field scaled table<string, number> # What it gives at level 1; this grows with its level.
---@field unique boolean # Whether it is one of a kind, with no affixes.
---@field currency boolean # Whether it takes no room in the bag.
---@field price? integer # What the bazaar asks for a currency; nil if it has none.
---@field about string # A line at the foot of its tooltip.
---@field modifiers exile.Modifier[] # What it gives beside its stats.
---@field rolls table<string, exile.ItemTypeRolls> # The stats of a unique item that differ from one copy to the next.
---@field set? string # The set that it is a piece of.
---@field opens? exile.ItemTypeOpens # Makes it a key to a boss's lair, for the map device.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---Something that drops and is carried.
---@class exile.ItemTypeFields
---@field name? string # What players read.
---@field model? string # What it looks like on the ground.
---@field color? string # The colour of its label and beam.
---@field beam? boolean # Whether a beam of light marks it.
---@field visual? string # What shows on it on the ground, in place of the game's visual for a beam.
---@field stackable? boolean # Whether carried ones merge, if they are alike in level, name, shown values and every mod's data.
---@field magnetic? boolean # Whether walking near it picks it up.
---@field slot? string # Where it is worn. An item with a slot drops by itself, and has a rarity.
---@field style? string # A weapon's style, or that of the weapon which an off-hand needs.
---@field look? string # The effect whose `attachments` show it on the hero who wears it.
---@field rare_look? string # Replaces `look` on a rare item.
---@field level? integer # The lowest zone level that drops it.
---@field weight? number # How often it drops, against its like.
---@field stats? table<string, number> # What it gives while it is worn.
---@field scaled? table<string, number> # What it gives at level 1; this grows with its level.
---@field unique? boolean # Whether it is one of a kind, with no affixes.
---@field currency? boolean # Whether it takes no room in the bag.
---@field price? integer # What the bazaar asks for a currency; nil if it has none.
---@field about? string # A line at the foot of its tooltip.
---@field modifiers? exile.Modifier[] # What it gives beside its stats.
---@field rolls? table<string, exile.ItemTypeRolls> # The stats of a unique item that differ from one copy to the next.
---@field set? string # The set that it is a piece of.
---@field opens? exile.ItemTypeOpens|exile.ItemTypeOpensFields # Makes it a key to a boss's lair, for the map device.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---One part of the campaign. Its areas and its side area have the level of its `zone`, and need none themselves.
---@class exile.Land
---@field about string # A sentence on the world map.
---@field areas string[] # The zones that lead to that one, in order.
---@field at exile.Point # Its place on the world map, from 0, 0 at the top left to 1, 1.
---@field hazard? string # What strikes at heroes in it.
---@field lore string[] # What the stone by the landmark says in each of its areas, and then in its `zone`.
---@field name string # What players read.
---@field side_area? string # Where a vortex leads from the last of its `areas`, or else from its `zone`, unless that has a `secret`.
---@field zone string # Its last zone, which must have a level.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---One part of the campaign. Its areas and its side area have the level of its `zone`, and need none themselves.
---@class exile.LandFields
---@field about? string # A sentence on the world map.
---@field areas? string[] # The zones that lead to that one, in order.
---@field at? exile.Point|exile.PointFields # Its place on the world map, from 0, 0 at the top left to 1, 1.
---@field hazard? string # What strikes at heroes in it.
---@field lore? string[] # What the stone by the landmark says in each of its areas, and then in its `zone`.
---@field name? string # What players read.
---@field side_area? string # Where a vortex leads from the last of its `areas`, or else from its `zone`, unless that has a `secret`.
---@field zone? string # Its last zone, which must have a level.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A translation of what players read, whichever mod wrote it.
---@class exile.Language
---@field name string # Its name in itself.
---@field file? string # The path in the mod of a gettext `.po` file, which fills the fields below. A patch's file adds to the earlier ones.
---@field texts table<string, string> # Each text with its translation. `{1}` to `{9}` stand for any words, which are translated in turn.
---@field contexts table<string, table<string, string>> # Further `texts` for each context that is given to `ui.translate`.
---@field plurals exile.PluralText[] # The texts that change with a number.
---@field plural_rule string # Which form of a plural the number `n` takes, from 0, as gettext writes it.
---@field logs_missing boolean # Whether each text that is shown without a translation is logged, once.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A translation of what players read, whichever mod wrote it.
---@class exile.LanguageFields
---@field name? string # Its name in itself.
---@field file? string # The path in the mod of a gettext `.po` file, which fills the fields below. A patch's file adds to the earlier ones.
---@field texts? table<string, string> # Each text with its translation. `{1}` to `{9}` stand for any words, which are translated in turn.
---@field contexts? table<string, table<string, string>> # Further `texts` for each context that is given to `ui.translate`.
---@field plurals? exile.PluralText[] # The texts that change with a number.
---@field plural_rule? string # Which form of a plural the number `n` takes, from 0, as gettext writes it.
---@field logs_missing? boolean # Whether each text that is shown without a translation is logged, once.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---Says which tiles those of a tileset in Tiled stand for, where their classes do not.
---@class exile.Legend
---@field tileset string # The tileset's name in Tiled.
---@field tiles table<string, integer[]> # For each tile, the IDs in the tileset that stand for it.
---@field classes table<string, string> # The tile for each class.
---@field rest? string # The tile for all the others.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---Says which tiles those of a tileset in Tiled stand for, where their classes do not.
---@class exile.LegendFields
---@field tileset? string # The tileset's name in Tiled.
---@field tiles? table<string, integer[]> # For each tile, the IDs in the tileset that stand for it.
---@field classes? table<string, string> # The tile for each class.
---@field rest? string # The tile for all the others.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A calling of a class. A hero chooses one at the balance's `mastery_level`.
---@class exile.Mastery
---@field about string # A sentence for one who chooses.
---@field icon? string # The model whose icon stands for it.
---@field modifiers exile.Modifier[] # What it gives beside its `stats`.
---@field name string # What players read.
---@field order number # Its place among the others.
---@field stats table<string, number> # What it adds to stats.
---@field style string # Its class.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A calling of a class. A hero chooses one at the balance's `mastery_level`.
---@class exile.MasteryFields
---@field about? string # A sentence for one who chooses.
---@field icon? string # The model whose icon stands for it.
---@field modifiers? exile.Modifier[] # What it gives beside its `stats`.
---@field name? string # What players read.
---@field order? number # Its place among the others.
---@field stats? table<string, number> # What it adds to stats.
---@field style? string # Its class.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---Shapes on a skeleton, from which meshes are made or sprites are painted. Lengths are in tiles, from an origin on the ground: x is forward, y is to the model's right and z is up.
---@class exile.Model
---@field parts exile.Part[] # The shapes, placed as in the rest pose. Whatever lies below the ground is hidden.
---@field materials table<string, exile.Material> # The materials that the parts name.
---@field image? exile.Image # Frames from a picture, in place of `parts`.
---@field gltf? exile.Gltf # A model from Blender or the like, in place of `parts`, `bones` and clips.
---@field bones exile.Bone[] # The skeleton, parents before their children.
---@field clips table<"idle"|"walk"|"attack"|"cast"|"dodge"|"hurt"|"death"|"run", exile.Animation> # The animations. A missing one shows the first frame of `idle`. In an attack or a cast, the blow lands half-way through.
---@field gestures table<string, exile.Animation> # Further attacks and casts, by names of your own. A skill's `gesture` chooses one.
---@field legs string[] # The bones that go on walking while it uses a skill on the move.
---@field scale number # Multiplies every length but the strides.
---@field stride number # Tiles of ground covered by one walk cycle.
---@field run_stride number # Tiles of ground covered by one run cycle.
---@field run_speed number # The tiles a second from which it runs, if it has that clip. A larger body needs more.
---@field palette boolean # Whether the biome colours it: mid grey becomes the tile's colour, `accent` its edge colour.
---@field outline boolean # Whether it has the dark outline and strong rim light of an actor.
---@field shadow boolean # Whether it casts a shadow.
---@field headings? integer[] # The headings that are baked, in eighths of a turn from the world's x; the nearest shows. All eight if nil, but only 0 for a palette model or an image. On a tile each is a variant.
---@field detail number # The share of the usual pixels a tile that it is baked with; for what is huge or soft.
---@field icon? exile.Icon # A close-up for the interface. `{}` shows the whole model.
---@field worn_by? string # Makes it an attachment: it has that model's bones, clips and headings, and is hidden by it.
---@field atlas? string # A mod's models that give the same name here are baked, packed and loaded together.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---Shapes on a skeleton, from which meshes are made or sprites are painted. Lengths are in tiles, from an origin on the ground: x is forward, y is to the model's right and z is up.
---@class exile.ModelFields
---@field parts? exile.Part[] # The shapes, placed as in the rest pose. Whatever lies below the ground is hidden.
---@field materials? table<string, exile.Material> # The materials that the parts name.
---@field image? exile.Image|exile.ImageFields # Frames from a picture, in place of `parts`.
---@field gltf? exile.Gltf|exile.GltfFields # A model from Blender or the like, in place of `parts`, `bones` and clips.
---@field bones? exile.Bone[] # The skeleton, parents before their children.
---@field clips? table<"idle"|"walk"|"attack"|"cast"|"dodge"|"hurt"|"death"|"run", exile.Animation> # The animations. A missing one shows the first frame of `idle`. In an attack or a cast, the blow lands half-way through.
---@field gestures? table<string, exile.Animation> # Further attacks and casts, by names of your own. A skill's `gesture` chooses one.
---@field legs? string[] # The bones that go on walking while it uses a skill on the move.
---@field scale? number # Multiplies every length but the strides.
---@field stride? number # Tiles of ground covered by one walk cycle.
---@field run_stride? number # Tiles of ground covered by one run cycle.
---@field run_speed? number # The tiles a second from which it runs, if it has that clip. A larger body needs more.
---@field palette? boolean # Whether the biome colours it: mid grey becomes the tile's colour, `accent` its edge colour.
---@field outline? boolean # Whether it has the dark outline and strong rim light of an actor.
---@field shadow? boolean # Whether it casts a shadow.
---@field headings? integer[] # The headings that are baked, in eighths of a turn from the world's x; the nearest shows. All eight if nil, but only 0 for a palette model or an image. On a tile each is a variant.
---@field detail? number # The share of the usual pixels a tile that it is baked with; for what is huge or soft.
---@field icon? exile.Icon|exile.IconFields # A close-up for the interface. `{}` shows the whole model.
---@field worn_by? string # Makes it an attachment: it has that model's bones, clips and headings, and is hidden by it.
---@field atlas? string # A mod's models that give the same name here are baked, packed and loaded together.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A creature that scripts control. It sleeps until it notices a hero or is hurt.
---@class exile.Monster
---@field name string # What players read.
---@field model string # What it looks like.
---@field tint string # Multiplies the model's colours.
---@field dye string[] # Recolours the model by its brightness, from dark to light; alpha is how much.
---@field glow? string # A shine along the model's outline; alpha is its strength.
---@field attachments table<string, string> # The models that it wears, by a name for the place, such as `weapon`.
---@field visuals exile.CreatureVisuals # What shows as it wakes, is hurt and dies.
---@field size number # Multiplies the model's size.
---@field radius number # The radius of its body, in tiles.
---@field life number # The damage that kills it, before stats. The base game multiplies a monster's by the level of its zone: see `monster_life` of the kind `balance`.
---@field speed number # In tiles a second.
---@field poise number # The poise damage that staggers it.
---@field poise_seconds number # How long it must go unhurt for its poise to return, and how long that then takes.
---@field stagger_seconds number # How long a stagger lasts.
---@field skills string[] # What it can do. A hero's are its slots, in order.
---@field stats table<string, number> # Its own values of stats.
---@field modifiers exile.Modifier[] # What it has beside them.
---@field notice number # How near, in tiles, a hero who sees it must come to wake it.
---@field sight number # How far it looks for an enemy that is no hero. It sees the heroes who see it.
---@field corpse_seconds number # The seconds for which its corpse stays, and can be revived.
---@field friendly boolean # Whether it fights on the heroes' side. Heroes walk through it, and its death is no kill.
---@field faction? string # The side that it fights on, in place of `friendly`.
---@field notable boolean # Whether its name is always shown.
---@field music? string # A loop that plays while it is fought.
---@field think? fun(monster: exile.Entity, enemy: exile.Entity?) # Gives it orders while it is awake and not busy. `enemy` is the nearest that it may attack.
---@field think_interval number # The seconds between thoughts.
---@field entrance? exile.MonsterEntrance # Makes a zone's boss wait unseen until a hero is in its arena, which is then sealed.
---@field role string # What it does in a pack, such as "healer". A pack that has `sorts` mixes monsters that differ in this.
---@field drops string[] # What it alone drops as a zone's boss. In an atlas map, each has a chance of one in eight.
---@field abilities string[] # The effects that it has from the start.
---@field shielded boolean # Whether it turns most of a blow from the front.
---@field on_death? fun(corpse: exile.Entity) # Called when something has killed it, unless it was summoned.
---@field phases exile.MonsterPhases[] # How a boss changes as its life falls, in order. `behavior.boss` follows them.
---@field rest? number # Makes `behavior.boss` use its skills in turn, whatever their cooldowns, with this many seconds between them.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A creature that scripts control. It sleeps until it notices a hero or is hurt.
---@class exile.MonsterFields
---@field name? string # What players read.
---@field model? string # What it looks like.
---@field tint? string # Multiplies the model's colours.
---@field dye? string[] # Recolours the model by its brightness, from dark to light; alpha is how much.
---@field glow? string # A shine along the model's outline; alpha is its strength.
---@field attachments? table<string, string> # The models that it wears, by a name for the place, such as `weapon`.
---@field visuals? exile.CreatureVisuals|exile.CreatureVisualsFields # What shows as it wakes, is hurt and dies.
---@field size? number # Multiplies the model's size.
---@field radius? number # The radius of its body, in tiles.
---@field life? number # The damage that kills it, before stats. The base game multiplies a monster's by the level of its zone: see `monster_life` of the kind `balance`.
---@field speed? number # In tiles a second.
---@field poise? number # The poise damage that staggers it.
---@field poise_seconds? number # How long it must go unhurt for its poise to return, and how long that then takes.
---@field stagger_seconds? number # How long a stagger lasts.
---@field skills? string[] # What it can do. A hero's are its slots, in order.
---@field stats? table<string, number> # Its own values of stats.
---@field modifiers? exile.Modifier[] # What it has beside them.
---@field notice? number # How near, in tiles, a hero who sees it must come to wake it.
---@field sight? number # How far it looks for an enemy that is no hero. It sees the heroes who see it.
---@field corpse_seconds? number # The seconds for which its corpse stays, and can be revived.
---@field friendly? boolean # Whether it fights on the heroes' side. Heroes walk through it, and its death is no kill.
---@field faction? string # The side that it fights on, in place of `friendly`.
---@field notable? boolean # Whether its name is always shown.
---@field music? string # A loop that plays while it is fought.
---@field think? fun(monster: exile.Entity, enemy: exile.Entity?) # Gives it orders while it is awake and not busy. `enemy` is the nearest that it may attack.
---@field think_interval? number # The seconds between thoughts.
---@field entrance? exile.MonsterEntrance|exile.MonsterEntranceFields # Makes a zone's boss wait unseen until a hero is in its arena, which is then sealed.
---@field role? string # What it does in a pack, such as "healer". A pack that has `sorts` mixes monsters that differ in this.
---@field drops? string[] # What it alone drops as a zone's boss. In an atlas map, each has a chance of one in eight.
---@field abilities? string[] # The effects that it has from the start.
---@field shielded? boolean # Whether it turns most of a blow from the front.
---@field on_death? fun(corpse: exile.Entity) # Called when something has killed it, unless it was summoned.
---@field phases? exile.MonsterPhases[] # How a boss changes as its life falls, in order. `behavior.boss` follows them.
---@field rest? number # Makes `behavior.boss` use its skills in turn, whatever their cooldowns, with this many seconds between them.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A node of the passive tree.
---@class exile.Passive
---@field at exile.Point # Its place. The tree's middle is at 0, 0, and its rim about 2 away.
---@field color string # The colour of its branch.
---@field icon? string # Replaces the icon of its first stat.
---@field links string[] # Its neighbours; naming a link at one end is enough. One that names none is a root, where a path can begin.
---@field modifiers exile.Modifier[] # What it gives beside its `stats`.
---@field name string # What players read.
---@field rank "minor"|"notable"|"keystone" # How large it shows.
---@field stats table<string, number> # What it adds to stats.
---@field style? string # Makes it the root of this class alone, whatever its links. Others reach it through those.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A node of the passive tree.
---@class exile.PassiveFields
---@field at? exile.Point|exile.PointFields # Its place. The tree's middle is at 0, 0, and its rim about 2 away.
---@field color? string # The colour of its branch.
---@field icon? string # Replaces the icon of its first stat.
---@field links? string[] # Its neighbours; naming a link at one end is enough. One that names none is a root, where a path can begin.
---@field modifiers? exile.Modifier[] # What it gives beside its `stats`.
---@field name? string # What players read.
---@field rank? "minor"|"notable"|"keystone" # How large it shows.
---@field stats? table<string, number> # What it adds to stats.
---@field style? string # Makes it the root of this class alone, whatever its links. Others reach it through those.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A ground texture that repeats without a seam. The biome colours it.
---@class exile.Pattern
---@field layers exile.PatternLayer[] # Drawn in order on flat, even ground.
---@field file? string # A square PNG in the mod, seen from above, in place of `layers`. Its brightness is used.
---@field large boolean # Whether it repeats after 8 tiles instead of 4, for ground that covers much of a zone.
---@field specks number # How much brightness differs from pixel to pixel.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A ground texture that repeats without a seam. The biome colours it.
---@class exile.PatternFields
---@field layers? exile.PatternLayer[] # Drawn in order on flat, even ground.
---@field file? string # A square PNG in the mod, seen from above, in place of `layers`. Its brightness is used.
---@field large? boolean # Whether it repeats after 8 tiles instead of 4, for ground that covers much of a zone.
---@field specks? number # How much brightness differs from pixel to pixel.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---What skills cost, such as mana. A creature's is full until it is spent, unless it starts empty.
---@class exile.Pool
---@field name string # What players read.
---@field max string # The stat that says how much it holds.
---@field refill? string # The stat that says how much returns each second.
---@field starts_empty boolean # Whether it must be filled first, as rage is. A `refill` below 0 drains it.
---@field color string # The colour of its bar.
---@field about string # How it works, for players.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---What skills cost, such as mana. A creature's is full until it is spent, unless it starts empty.
---@class exile.PoolFields
---@field name? string # What players read.
---@field max? string # The stat that says how much it holds.
---@field refill? string # The stat that says how much returns each second.
---@field starts_empty? boolean # Whether it must be filled first, as rage is. A `refill` below 0 drains it.
---@field color? string # The colour of its bar.
---@field about? string # How it works, for players.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---Something that stands still: scenery, a chest, a portal, a person to talk to.
---@class exile.Prop
---@field name string # What players read.
---@field model string # What it looks like.
---@field tint string # Multiplies the model's colours.
---@field dye string[] # Recolours the model by its brightness, from dark to light; alpha is how much.
---@field glow? string # A shine along the model's outline; alpha is its strength.
---@field size number # Multiplies the model's size.
---@field radius number # The radius of its footprint; with 0, bodies pass through it.
---@field light? exile.Glow # The light that it casts.
---@field visual? string # What shows on it while it is in sight.
---@field ring? exile.Glow # A turning dashed ring on the ground.
---@field landmark? string # Its colour on the minimap, and that of the rune ring when it is the nearest to use.
---@field npc boolean # Whether it shows only while in sight, as a person does.
---@field prompt string # The verb that offers `on_use` to the player.
---@field on_use? fun(prop: exile.Entity, hero: exile.Entity) # Called when a hero uses it.
---@field on_choice? fun(prop: exile.Entity, hero: exile.Entity, value: any) # Called when a hero picks from a menu that it offered.
---@field device? string # Its rules, if it is a map device.
---@field greeting string # What a person says who has no news.
---@field topics exile.PropTopics[] # What a person can be asked. A prop that has some needs no `on_use`.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---Something that stands still: scenery, a chest, a portal, a person to talk to.
---@class exile.PropFields
---@field name? string # What players read.
---@field model? string # What it looks like.
---@field tint? string # Multiplies the model's colours.
---@field dye? string[] # Recolours the model by its brightness, from dark to light; alpha is how much.
---@field glow? string # A shine along the model's outline; alpha is its strength.
---@field size? number # Multiplies the model's size.
---@field radius? number # The radius of its footprint; with 0, bodies pass through it.
---@field light? exile.Glow|exile.GlowFields # The light that it casts.
---@field visual? string # What shows on it while it is in sight.
---@field ring? exile.Glow|exile.GlowFields # A turning dashed ring on the ground.
---@field landmark? string # Its colour on the minimap, and that of the rune ring when it is the nearest to use.
---@field npc? boolean # Whether it shows only while in sight, as a person does.
---@field prompt? string # The verb that offers `on_use` to the player.
---@field on_use? fun(prop: exile.Entity, hero: exile.Entity) # Called when a hero uses it.
---@field on_choice? fun(prop: exile.Entity, hero: exile.Entity, value: any) # Called when a hero picks from a menu that it offered.
---@field device? string # Its rules, if it is a map device.
---@field greeting? string # What a person says who has no news.
---@field topics? exile.PropTopics[] # What a person can be asked. A prop that has some needs no `on_use`.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---One step of the campaign. Quests follow each other by the levels of their zones, and those of one zone run together.
---@class exile.Quest
---@field briefing string # What the giver says before.
---@field giver string # Who tells of it: any prop. One that no rule has placed comes to the hideout.
---@field is_done? fun(hero: exile.Entity): boolean # Completes it by saying true, in place of clearing its zone. It is asked twice a second once the quest has begun.
---@field items table<string, integer> # The reward, and how many of each.
---@field name string # What players read.
---@field objective? fun(hero: exile.Entity): string # What the log says is left to do.
---@field on_begin? fun(hero: exile.Entity) # Called as the hero takes it on, or sets out for its zone.
---@field on_reward? fun(hero: exile.Entity) # Called as the hero takes the reward.
---@field optional boolean # Whether the campaign goes on without it. It is offered once its zone's level is open.
---@field points integer # The passive points that it gives.
---@field thanks string # And afterwards.
---@field zone string # The zone to clear. It must have a level, or belong to a land.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---One step of the campaign. Quests follow each other by the levels of their zones, and those of one zone run together.
---@class exile.QuestFields
---@field briefing? string # What the giver says before.
---@field giver? string # Who tells of it: any prop. One that no rule has placed comes to the hideout.
---@field is_done? fun(hero: exile.Entity): boolean # Completes it by saying true, in place of clearing its zone. It is asked twice a second once the quest has begun.
---@field items? table<string, integer> # The reward, and how many of each.
---@field name? string # What players read.
---@field objective? fun(hero: exile.Entity): string # What the log says is left to do.
---@field on_begin? fun(hero: exile.Entity) # Called as the hero takes it on, or sets out for its zone.
---@field on_reward? fun(hero: exile.Entity) # Called as the hero takes the reward.
---@field optional? boolean # Whether the campaign goes on without it. It is offered once its zone's level is open.
---@field points? integer # The passive points that it gives.
---@field thanks? string # And afterwards.
---@field zone? string # The zone to clear. It must have a level, or belong to a land.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A fixed beginning for `--scenario`. Rules declare what else it can say, and act on that in `zone_opened` and `hero_created`.
---@class exile.Scenario
---@field zone string # Where it begins.
---@field style? string # What sort of hero, unless `--style` says.
---@field hero_level? integer # The hero's, if not the one that the zone is meant for.
---@field gear_level? integer # That of the hero's gear, if not one below the zone's.
---@field gear string[] # What the hero wears. The other places get what chance gives.
---@field passives string[] # Those that the hero has. The bot's judgement spends the other points.
---@field skills string[] # The skills that the hero has chosen, each in its `slot` or else in an empty one.
---@field supports string[] # Those in the sockets of the first of its `skills`.
---@field tier? integer # Makes the zone a map of this tier.
---@field modifiers string[] # The map's, each at the middle of its highest roll for the tier.
---@field at "start"|"boss" # Where the hero stands. At "boss" the packs are gone and the gate is open.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A fixed beginning for `--scenario`. Rules declare what else it can say, and act on that in `zone_opened` and `hero_created`.
---@class exile.ScenarioFields
---@field zone? string # Where it begins.
---@field style? string # What sort of hero, unless `--style` says.
---@field hero_level? integer # The hero's, if not the one that the zone is meant for.
---@field gear_level? integer # That of the hero's gear, if not one below the zone's.
---@field gear? string[] # What the hero wears. The other places get what chance gives.
---@field passives? string[] # Those that the hero has. The bot's judgement spends the other points.
---@field skills? string[] # The skills that the hero has chosen, each in its `slot` or else in an empty one.
---@field supports? string[] # Those in the sockets of the first of its `skills`.
---@field tier? integer # Makes the zone a map of this tier.
---@field modifiers? string[] # The map's, each at the middle of its highest roll for the tier.
---@field at? "start"|"boss" # Where the hero stands. At "boss" the packs are gone and the gate is open.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---Items that give more when several of them are worn.
---@class exile.Set
---@field bonuses exile.SetBonuses[] # What it gives.
---@field name string # What players read.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---Items that give more when several of them are worn.
---@class exile.SetFields
---@field bonuses? exile.SetBonuses[] # What it gives.
---@field name? string # What players read.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---An action with a wind-up, a moment when it strikes, and a recovery.
---@class exile.Skill
---@field name string # What players read.
---@field tags string[] # Words that modifiers and rules select it by. It also gets "projectile", "area", "channelled" or "charged" if it has that field.
---@field wind_up number # The seconds before it strikes.
---@field recover number # The seconds after it strikes.
---@field cooldown number # The seconds from its start until it can be used again.
---@field costs table<string, number> # What it takes from the user's pools as it begins. Without that much, it cannot be used.
---@field range number # How near the user goes to a target's body, and how far away it can aim, in tiles.
---@field leap number # How many tiles the user leaps towards its aim at the end of the wind-up, at most.
---@field move_speed number # The share of its speed at which a hero can be steered meanwhile, still facing its aim.
---@field channel? exile.Channel # Makes it strike again and again while it is held, as one cast that pays for each strike.
---@field charge? exile.Charge # Makes it wait near the end of its wind-up while it is held, and grow stronger.
---@field area? exile.SkillArea # The ground that it strikes.
---@field projectile? exile.Missile # What it shoots.
---@field damage number # The mean damage to each enemy hit.
---@field spread number # How far damage strays from the mean, as a share.
---@field damage_type? string # The game's default if nil.
---@field poise number # The damage to poise.
---@field knockback number # How many tiles it throws a body of a hero's size.
---@field hit_stop number # The seconds for which both sides of a blow freeze, which gives it weight. A target that was hit a moment ago freezes only for the share of its poise that the blow takes.
---@field cast boolean # Whether the user plays its cast clip instead of its attack clip.
---@field gesture? string # What the user plays instead, if its model has this among its `gestures`.
---@field color string # The colour of its flash and of its slot.
---@field icon? string # A model whose icon stands for it.
---@field wind_up_visual? string # What shows on the user as it begins.
---@field visual? string # What shows as it strikes, over its area or else on the user.
---@field purpose "attack"|"heal"|"restore"|"boost"|"other" # The bot uses an "attack" on enemies, a "heal" below half life, a "restore" when it cannot pay for an attack, a "boost" in any fight, and never an "other".
---@field on_use? fun(user: exile.Entity, aim: exile.Point) # Called as it strikes.
---@field on_hit? fun(target: exile.Entity, user: exile.Entity?) # Called for each enemy that it damages.
---@field style? string # Its family. Heroes can choose a skill that has one, and a `slot` or an `about`.
---@field slot? integer # The slot that it fills until the player chooses, if it is its style's first to unlock for that slot.
---@field level integer # The level that unlocks it.
---@field about string # What it does, for players.
---@field hits number # How many times one use deals its `damage` to an enemy, on average. Only estimates read it.
---@field inflicts table<string, number> # Its own chance of each ailment, in percent.
---@field is_useful? fun(monster: exile.Entity, enemy: exile.Entity): boolean # A monster uses it only while this says true, unless it is its first.
---@field rest? number # Replaces a boss's `rest` after it, as within a combination of blows.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---An action with a wind-up, a moment when it strikes, and a recovery.
---@class exile.SkillFields
---@field name? string # What players read.
---@field tags? string[] # Words that modifiers and rules select it by. It also gets "projectile", "area", "channelled" or "charged" if it has that field.
---@field wind_up? number # The seconds before it strikes.
---@field recover? number # The seconds after it strikes.
---@field cooldown? number # The seconds from its start until it can be used again.
---@field costs? table<string, number> # What it takes from the user's pools as it begins. Without that much, it cannot be used.
---@field range? number # How near the user goes to a target's body, and how far away it can aim, in tiles.
---@field leap? number # How many tiles the user leaps towards its aim at the end of the wind-up, at most.
---@field move_speed? number # The share of its speed at which a hero can be steered meanwhile, still facing its aim.
---@field channel? exile.Channel|exile.ChannelFields # Makes it strike again and again while it is held, as one cast that pays for each strike.
---@field charge? exile.Charge|exile.ChargeFields # Makes it wait near the end of its wind-up while it is held, and grow stronger.
---@field area? exile.SkillArea|exile.SkillAreaFields # The ground that it strikes.
---@field projectile? exile.Missile|exile.MissileFields # What it shoots.
---@field damage? number # The mean damage to each enemy hit.
---@field spread? number # How far damage strays from the mean, as a share.
---@field damage_type? string # The game's default if nil.
---@field poise? number # The damage to poise.
---@field knockback? number # How many tiles it throws a body of a hero's size.
---@field hit_stop? number # The seconds for which both sides of a blow freeze, which gives it weight. A target that was hit a moment ago freezes only for the share of its poise that the blow takes.
---@field cast? boolean # Whether the user plays its cast clip instead of its attack clip.
---@field gesture? string # What the user plays instead, if its model has this among its `gestures`.
---@field color? string # The colour of its flash and of its slot.
---@field icon? string # A model whose icon stands for it.
---@field wind_up_visual? string # What shows on the user as it begins.
---@field visual? string # What shows as it strikes, over its area or else on the user.
---@field purpose? "attack"|"heal"|"restore"|"boost"|"other" # The bot uses an "attack" on enemies, a "heal" below half life, a "restore" when it cannot pay for an attack, a "boost" in any fight, and never an "other".
---@field on_use? fun(user: exile.Entity, aim: exile.Point) # Called as it strikes.
---@field on_hit? fun(target: exile.Entity, user: exile.Entity?) # Called for each enemy that it damages.
---@field style? string # Its family. Heroes can choose a skill that has one, and a `slot` or an `about`.
---@field slot? integer # The slot that it fills until the player chooses, if it is its style's first to unlock for that slot.
---@field level? integer # The level that unlocks it.
---@field about? string # What it does, for players.
---@field hits? number # How many times one use deals its `damage` to an enemy, on average. Only estimates read it.
---@field inflicts? table<string, number> # Its own chance of each ailment, in percent.
---@field is_useful? fun(monster: exile.Entity, enemy: exile.Entity): boolean # A monster uses it only while this says true, unless it is its first.
---@field rest? number # Replaces a boss's `rest` after it, as within a combination of blows.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A sort of gear, and the places where a hero wears it.
---@class exile.Slot
---@field icon? string # The picture of an empty one.
---@field name string # What players read.
---@field order number # Its place among the others.
---@field places string[] # The places, as items are `put` in them, that each take one. Begin a mod's with its id.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A sort of gear, and the places where a hero wears it.
---@class exile.SlotFields
---@field icon? string # The picture of an empty one.
---@field name? string # What players read.
---@field order? number # Its place among the others.
---@field places? string[] # The places, as items are `put` in them, that each take one. Begin a mod's with its id.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A place for one support, which each of a hero's skills has.
---@class exile.Socket
---@field level integer # The hero's level that opens it.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A place for one support, which each of a hero's skills has.
---@class exile.SocketFields
---@field level? integer # The hero's level that opens it.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A recording in a file, or layers for the synthesiser. Times are in seconds and pitches in hertz.
---@class exile.Sound
---@field file? string # The path of an OGG Vorbis, WAV, FLAC or MP3 file in the mod.
---@field layers exile.SoundLayer[] # What is synthesised, if there is no file.
---@field volume number # Multiplies a file; is the highest peak of layers.
---@field pitch_spread number # Each play is up to this many semitones higher or lower. Loops ignore it.
---@field channel "effects"|"ambience"|"music"|"interface" # An `interface` sound follows the volume of effects, but has no place and voices of its own.
---@field reach number # How many tiles away it fades to nothing.
---@field loops boolean # Whether it repeats for as long as it is wanted.
---@field seconds? number # The length of a loop of layers. Whatever sounds past its end comes round to its start.
---@field reverb number # The share of the layers' sound that comes back from the walls.
---@field reverb_seconds number # How long the reverb takes to die.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A recording in a file, or layers for the synthesiser. Times are in seconds and pitches in hertz.
---@class exile.SoundFields
---@field file? string # The path of an OGG Vorbis, WAV, FLAC or MP3 file in the mod.
---@field layers? exile.SoundLayer[] # What is synthesised, if there is no file.
---@field volume? number # Multiplies a file; is the highest peak of layers.
---@field pitch_spread? number # Each play is up to this many semitones higher or lower. Loops ignore it.
---@field channel? "effects"|"ambience"|"music"|"interface" # An `interface` sound follows the volume of effects, but has no place and voices of its own.
---@field reach? number # How many tiles away it fades to nothing.
---@field loops? boolean # Whether it repeats for as long as it is wanted.
---@field seconds? number # The length of a loop of layers. Whatever sounds past its end comes round to its start.
---@field reverb? number # The share of the layers' sound that comes back from the walls.
---@field reverb_seconds? number # How long the reverb takes to die.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A step in the handling of an event, which a handler joins through `exile.on`.
---@class exile.Stage
---@field about string # What it is for.
---@field order number # Lower stages run first. Handlers that join none run at 100.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A step in the handling of an event, which a handler joins through `exile.on`.
---@class exile.StageFields
---@field about? string # What it is for.
---@field order? number # Lower stages run first. Handlers that join none run at 100.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A number that creatures have, such as armour. It means what rules make of it, or changes one of the engine's: `area` multiplies the radius of skills, `recovery` is the speed of cooldowns, `cost` multiplies costs, `projectile_speed` multiplies speed and range, and the rest add to the projectile's fields of their names.
---@class exile.Stat
---@field name string # What players read.
---@field default number # The value for a creature that does not give one.
---@field adds? "life"|"poise"|"speed"|"action_speed"|"damage"|"damage_taken"|"area"|"projectiles"|"recovery"|"cost"|"projectile_speed"|"pierce"|"forks"|"chains"|"homing"|"returns" # What its value is added to. Its other forms of modifier then apply to the whole of that.
---@field raises? "life"|"poise"|"speed"|"action_speed"|"damage"|"damage_taken"|"area"|"projectiles"|"recovery"|"cost"|"projectile_speed"|"pierce"|"forks"|"chains"|"homing"|"returns" # What it raises by that many percent. Several stats that raise one thing multiply.
---@field percent boolean # Whether it is the percent by which something grows, as any stat that `raises` is. "Increased" then adds to it, and "more" multiplies the result of that growth.
---@field means exile.Modifier[] # Makes it a shorthand: whatever gives 1 of it gives these modifiers too. Theirs are not followed in turn.
---@field unit string # What follows its value.
---@field about? string # A sentence that is shown in place of its value, for a stat that switches a rule on.
---@field group "offence"|"defence"|"recovery"|"other" # Where the hero's sheet lists it.
---@field label? string # What the hero's sheet calls the hero's total, which it then shows without a sign.
---@field icon? string # The model whose icon shows on passives that give it.
---@field power? exile.StatPower # The rule of a hero who has more than 0 of it. Each function also gets that `amount`.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A number that creatures have, such as armour. It means what rules make of it, or changes one of the engine's: `area` multiplies the radius of skills, `recovery` is the speed of cooldowns, `cost` multiplies costs, `projectile_speed` multiplies speed and range, and the rest add to the projectile's fields of their names.
---@class exile.StatFields
---@field name? string # What players read.
---@field default? number # The value for a creature that does not give one.
---@field adds? "life"|"poise"|"speed"|"action_speed"|"damage"|"damage_taken"|"area"|"projectiles"|"recovery"|"cost"|"projectile_speed"|"pierce"|"forks"|"chains"|"homing"|"returns" # What its value is added to. Its other forms of modifier then apply to the whole of that.
---@field raises? "life"|"poise"|"speed"|"action_speed"|"damage"|"damage_taken"|"area"|"projectiles"|"recovery"|"cost"|"projectile_speed"|"pierce"|"forks"|"chains"|"homing"|"returns" # What it raises by that many percent. Several stats that raise one thing multiply.
---@field percent? boolean # Whether it is the percent by which something grows, as any stat that `raises` is. "Increased" then adds to it, and "more" multiplies the result of that growth.
---@field means? exile.Modifier[] # Makes it a shorthand: whatever gives 1 of it gives these modifiers too. Theirs are not followed in turn.
---@field unit? string # What follows its value.
---@field about? string # A sentence that is shown in place of its value, for a stat that switches a rule on.
---@field group? "offence"|"defence"|"recovery"|"other" # Where the hero's sheet lists it.
---@field label? string # What the hero's sheet calls the hero's total, which it then shows without a sign.
---@field icon? string # The model whose icon shows on passives that give it.
---@field power? exile.StatPower|exile.StatPowerFields # The rule of a hero who has more than 0 of it. Each function also gets that `amount`.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A class, and a family of weapons and skills. A hero keeps its class, and can use the skills of the weapon in hand.
---@class exile.Style
---@field about string # A sentence for one who chooses.
---@field any_weapon boolean # Whether its skills work with every weapon.
---@field boost string # The stat that raises the damage of its skills, in percent.
---@field gear string[] # What a new hero of the class wears beside the weapon.
---@field look? string # The effect whose `attachments` are its hair and clothes; nil for those of the default style.
---@field modifiers exile.Modifier[] # What it gives beside its `stats`.
---@field name string # What players read.
---@field order number # Its place among the others. The first is the default.
---@field pool? string # The class's own resource, which the screen shows.
---@field stance string # The effect that shows its weapon on the hero.
---@field stats table<string, number> # What it adds to stats.
---@field weapon string # What a new hero holds.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A class, and a family of weapons and skills. A hero keeps its class, and can use the skills of the weapon in hand.
---@class exile.StyleFields
---@field about? string # A sentence for one who chooses.
---@field any_weapon? boolean # Whether its skills work with every weapon.
---@field boost? string # The stat that raises the damage of its skills, in percent.
---@field gear? string[] # What a new hero of the class wears beside the weapon.
---@field look? string # The effect whose `attachments` are its hair and clothes; nil for those of the default style.
---@field modifiers? exile.Modifier[] # What it gives beside its `stats`.
---@field name? string # What players read.
---@field order? number # Its place among the others. The first is the default.
---@field pool? string # The class's own resource, which the screen shows.
---@field stance? string # The effect that shows its weapon on the hero.
---@field stats? table<string, number> # What it adds to stats.
---@field weapon? string # What a new hero holds.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---Something that drops, and changes the skill in whose socket it sits. What it gives counts only for that skill.
---@class exile.Support
---@field about string # What its `power` does, for players.
---@field color string # The colour of its label and its socket.
---@field excludes string[] # A skill must have none of these.
---@field icon? string # The model whose icon stands for it.
---@field level integer # The level that a hero needs for it.
---@field modifiers exile.Modifier[] # What it gives beside its `stats`.
---@field name string # What players read.
---@field needs string[] # The tags that a skill must all have. Here a skill also has "hit", "cooldown" and "mana" where they fit.
---@field needs_one string[] # A skill must have one of these, if any are given.
---@field power? exile.SupportPower # Its rule, which is called for the moments of its skill. `amount` is 1.
---@field stats table<string, number> # What it adds to stats.
---@field weight number # How often it drops, against the others.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---Something that drops, and changes the skill in whose socket it sits. What it gives counts only for that skill.
---@class exile.SupportFields
---@field about? string # What its `power` does, for players.
---@field color? string # The colour of its label and its socket.
---@field excludes? string[] # A skill must have none of these.
---@field icon? string # The model whose icon stands for it.
---@field level? integer # The level that a hero needs for it.
---@field modifiers? exile.Modifier[] # What it gives beside its `stats`.
---@field name? string # What players read.
---@field needs? string[] # The tags that a skill must all have. Here a skill also has "hit", "cooldown" and "mana" where they fit.
---@field needs_one? string[] # A skill must have one of these, if any are given.
---@field power? exile.SupportPower|exile.SupportPowerFields # Its rule, which is called for the moments of its skill. `amount` is 1.
---@field stats? table<string, number> # What it adds to stats.
---@field weight? number # How often it drops, against the others.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A kind of ground or obstacle.
---@class exile.Tile
---@field code? integer # Its number in map files. Without one, a file names the tile by its id.
---@field walkable boolean # Whether bodies can stand on it.
---@field blocks_sight boolean # Whether it hides what lies behind it and stops projectiles.
---@field cost number # What paths pay to enter it.
---@field speed number # Multiplies the speed of walking on it.
---@field base string # Its main colour.
---@field side string # The colour of its sides and of the foot of what stands on it.
---@field edge string # The colour of its details; alpha is their strength.
---@field height number # In pixels at zoom 1; a negative one is sunk. With `models`, they give it its height instead.
---@field pattern? string # The texture of its ground.
---@field models string[] # What stands on it: one of these, chosen by its position.
---@field low_models string[] # What stands on it instead where open ground lies behind, so that the fight stays in view.
---@field scatter exile.Litter[] # The small things that are strewn over it.
---@field visual? string # What shows on it while it is in sight.
---@field blend boolean # Whether its border with neighbours that blend too is ragged instead of straight.
---@field glow number # How much its details shine in the dark.
---@field ripple number # How much its pattern ripples.
---@field on_touch? fun(creature: exile.Entity, at: exile.Point) # Called for a creature that steps on it, and again every `touch_interval`.
---@field touch_interval number # In seconds.
---@field on_struck? fun(striker: exile.Entity, at: exile.Point) # Called when the area of a skill covers it, or a projectile flies into it.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A kind of ground or obstacle.
---@class exile.TileFields
---@field code? integer # Its number in map files. Without one, a file names the tile by its id.
---@field walkable? boolean # Whether bodies can stand on it.
---@field blocks_sight? boolean # Whether it hides what lies behind it and stops projectiles.
---@field cost? number # What paths pay to enter it.
---@field speed? number # Multiplies the speed of walking on it.
---@field base? string # Its main colour.
---@field side? string # The colour of its sides and of the foot of what stands on it.
---@field edge? string # The colour of its details; alpha is their strength.
---@field height? number # In pixels at zoom 1; a negative one is sunk. With `models`, they give it its height instead.
---@field pattern? string # The texture of its ground.
---@field models? string[] # What stands on it: one of these, chosen by its position.
---@field low_models? string[] # What stands on it instead where open ground lies behind, so that the fight stays in view.
---@field scatter? exile.Litter[] # The small things that are strewn over it.
---@field visual? string # What shows on it while it is in sight.
---@field blend? boolean # Whether its border with neighbours that blend too is ragged instead of straight.
---@field glow? number # How much its details shine in the dark.
---@field ripple? number # How much its pattern ripples.
---@field on_touch? fun(creature: exile.Entity, at: exile.Point) # Called for a creature that steps on it, and again every `touch_interval`.
---@field touch_interval? number # In seconds.
---@field on_struck? fun(striker: exile.Entity, at: exile.Point) # Called when the area of a skill covers it, or a projectile flies into it.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---Particles, marks on the ground, a light and a sound. It plays once at a moment such as a hit, and without end on what lasts, such as a prop. Lists of colours and sizes are run through in order.
---@class exile.Visual
---@field seconds number # How long its marks and light last, or take to repeat.
---@field particles exile.Particles[] # What flies.
---@field marks exile.GroundMark[] # What shows on the ground.
---@field light? exile.Glow # The light that it casts.
---@field sound? string # What is heard. On what lasts, it must loop.
---@field shake number # How hard it shakes the screen when it plays once; 1 is a heavy blow.
---@field tinted boolean # Whether its colours are multiplied by that of the skill, damage type, aura or item that shows it.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---Particles, marks on the ground, a light and a sound. It plays once at a moment such as a hit, and without end on what lasts, such as a prop. Lists of colours and sizes are run through in order.
---@class exile.VisualFields
---@field seconds? number # How long its marks and light last, or take to repeat.
---@field particles? exile.Particles[] # What flies.
---@field marks? exile.GroundMark[] # What shows on the ground.
---@field light? exile.Glow|exile.GlowFields # The light that it casts.
---@field sound? string # What is heard. On what lasts, it must loop.
---@field shake? number # How hard it shakes the screen when it plays once; 1 is a heavy blow.
---@field tinted? boolean # Whether its colours are multiplied by that of the skill, damage type, aura or item that shows it.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---A place that heroes can enter. Each opening of it is a new instance.
---@class exile.ZonePlan
---@field name string # What players read.
---@field width integer # In tiles.
---@field height integer # In tiles.
---@field biome string # Its palette.
---@field generate? fun(map: exile.Canvas, zone: exile.ZonePlan) # Draws the map, which starts solid. `math.random` follows the zone's seed here.
---@field map? string # The path of a Tiled map in the mod, in XML or JSON, which takes the place of `generate`, `width` and `height`.
---@field level? integer # How dangerous it is. A zone with a level is offered at the world gate, and maps can lead to it.
---@field encounter? string # What lives in it.
---@field gate? string # What opens its boss gate.
---@field boss? string # What rises at its altar. Without one, or without an altar, killing every pack clears it.
---@field secret? string # Where a vortex in it leads.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.
---@field id string Its full id.

---A place that heroes can enter. Each opening of it is a new instance.
---@class exile.ZonePlanFields
---@field name? string # What players read.
---@field width? integer # In tiles.
---@field height? integer # In tiles.
---@field biome? string # Its palette.
---@field generate? fun(map: exile.Canvas, zone: exile.ZonePlan) # Draws the map, which starts solid. `math.random` follows the zone's seed here.
---@field map? string # The path of a Tiled map in the mod, in XML or JSON, which takes the place of `generate`, `width` and `height`.
---@field level? integer # How dangerous it is. A zone with a level is offered at the world gate, and maps can lead to it.
---@field encounter? string # What lives in it.
---@field gate? string # What opens its boss gate.
---@field boss? string # What rises at its altar. Without one, or without an altar, killing every pack clears it.
---@field secret? string # Where a vortex in it leads.
---@field extends? string # Another of its kind, whose fields it has unless it gives its own.

---
---@class exile.BaseBurstEvent
---@field at exile.Point # 
---@field visual string # 

---
---@class exile.BaseChaseEvent
---@field delay number # 
---@field skill string # 
---@field user exile.Entity # 

---
---@class exile.BaseCofferWatchEvent
---@field coffer exile.Entity # 

---
---@class exile.BaseEndingEvent
---@field hero exile.Entity # 

---
---@class exile.BaseGateDueEvent
---@field zone exile.Zone # 

---
---@class exile.BaseHuntWatchEvent
---@field horn exile.Entity # 

---A skill is triggered after a delay.
---@class exile.BaseRepeatEvent
---@field aim exile.Point # Its aim.
---@field cast exile.Entity # The cast that triggers it.
---@field power number # Multiplies its damage.
---@field skill string # Which.

---
---@class exile.BaseRiftWaveEvent
---@field rift exile.Entity # 

---
---@class exile.BaseRisingEvent
---@field corpse exile.Entity # 

---
---@class exile.BaseSceneOverEvent
---@field number integer # 
---@field zone exile.Zone # 

---A trap looks for an enemy.
---@class exile.BaseTrapEvent
---@field at exile.Point # Where it lies.
---@field cast exile.Entity # The cast that laid it.
---@field interval number # The seconds between its strikes.
---@field seconds number # For how long it strikes.
---@field skill string # What it strikes with.
---@field waited number # For how long it has lain.

---A creature has got an ailment, or a further stack or time of one.
---@class exile.BaseAilmentInflictedEvent
---@field cast? exile.Entity # The cast that it follows from.
---@field effect string # The ailment.
---@field source? exile.Entity # Who caused it.
---@field target exile.Entity # Who has it.

---A boss has begun its entrance.
---@class exile.BaseBossRisenEvent
---@field boss exile.Entity # The boss.
---@field zone exile.Zone # Where.

---A hero's level, passives, skills, supports, mastery or gear may have changed.
---@class exile.BaseBuildChangedEvent
---@field hero exile.Entity # The hero.

---A zone's boss gate has opened.
---@class exile.BaseGateOpenedEvent
---@field zone exile.Zone # The zone whose gate opened.

---What a hero wears in a place has changed.
---@class exile.BaseGearChangedEvent
---@field hero exile.Entity # The hero.
---@field item? exile.Entity # What is there now.
---@field place string # The place.

---A hoard has been rolled and dropped.
---@class exile.BaseHoardDroppedEvent
---@field at exile.Point # Where in it.
---@field hoard string # Which.
---@field source? exile.Entity # What it came from.
---@field zone exile.Zone # Where.

---The forge has changed an item.
---@class exile.BaseItemCraftedEvent
---@field craft string # What was done.
---@field hero exile.Entity # Who paid for it.
---@field item exile.Entity # The item, as it is now.

---A hero has reached a new level.
---@class exile.BaseLevelGainedEvent
---@field hero exile.Entity # The hero.
---@field level integer # The new level.

---A map has been opened, and its zone has its packs. A league puts its events in it now.
---@class exile.BaseMapOpenedEvent
---@field hero exile.Entity # Who opened it.
---@field zone exile.Zone # The new instance.

---A hero has chosen a mastery.
---@class exile.BaseMasteryChosenEvent
---@field hero exile.Entity # The hero.
---@field mastery string # Which.

---An encounter's pack has been placed.
---@class exile.BasePackSpawnedEvent
---@field pack exile.Entity[] # Its monsters.
---@field zone exile.Zone # Where.

---A hero has spent a point.
---@class exile.BasePassiveTakenEvent
---@field hero exile.Entity # The hero.
---@field passive string # On what.

---A boss has gone into its next phase.
---@class exile.BasePhaseBegunEvent
---@field boss exile.Entity # The boss.
---@field phase integer # Its place among the `phases`.

---A hero has been told of a quest, has cleared it, or has taken its reward.
---@class exile.BaseQuestChangedEvent
---@field hero exile.Entity # Whose quest it is.
---@field quest string # Which one.
---@field state string # "told", "cleared" or "rewarded".

---A hero has one more copy of a support.
---@class exile.BaseSupportFoundEvent
---@field hero exile.Entity # The hero.
---@field support string # Which.

---A hero has stepped into a `trigger` of a Tiled map. It fires once, unless its property `repeats` is true.
---@class exile.BaseTriggeredEvent
---@field at exile.Point # Its middle.
---@field hero exile.Entity # Who.
---@field name string # The object's name.
---@field properties? any # Its custom properties.
---@field zone exile.Zone # Where.

---A zone's boss or champion is dead.
---@class exile.BaseZoneClearedEvent
---@field at exile.Point # Where its reward belongs.
---@field minor boolean # Whether it is a side area, or only on the way to a land's boss.
---@field zone exile.Zone # The zone that was cleared.

---Fires at least each second for a hero that the bot plays, which only walks, fights and picks up. Rules can do for it what a player does in panels, such as spending points.
---@class exile.BotPlanningEvent
---@field hero exile.Entity # The bot's hero.
---@field careless boolean # Whether it plays badly on purpose, and should get no more help than it needs to go on.
---@field ordinary boolean # Whether it stands in for an ordinary player, whose choices are sensible but not perfect.

---A creature begins a skill, or one is triggered. All but the first three fields may be changed, and the changes reach the skills that it unleashes too.
---@class exile.CastingHook
---@field user exile.Entity # Who casts.
---@field skill string # Which skill.
---@field cast exile.Entity # The cast. Events that follow from it have it too.
---@field aim exile.Point # Where it is aimed.
---@field power number # Multiplies its damage.
---@field area number # Multiplies its radius.
---@field speed number # Multiplies the speed of its wind-up and recovery.
---@field cooldown number # In seconds.
---@field costs table<string, number> # What it takes from the user's pools, as far as they hold it.
---@field projectiles integer # How many it shoots at once. At most 64 are added to the skill's own.
---@field pierce integer # How many enemies each passes through.
---@field forks integer # How often each forks, up to 3 times.
---@field chains integer # How often each chains. At most 32 are added to the skill's own.
---@field homing number # The degrees a second by which each turns towards enemies.
---@field returns boolean # Whether each flies back.
---@field cancel boolean # Set it to stop the cast, which then costs nothing.

---A creature has been hurt.
---@class exile.DamagedEvent
---@field target exile.Entity # Who was hurt.
---@field source? exile.Entity # Who did it.
---@field skill? string # With what.
---@field cast? exile.Entity # The cast that it follows from.
---@field amount number # How much.
---@field critical boolean # As the `damaging` hook left it.
---@field damage_type string # The type of the damage.

---A creature is about to be hurt.
---@class exile.DamagingHook
---@field target exile.Entity # Who is hurt.
---@field source? exile.Entity # Who does it.
---@field skill? string # With what.
---@field cast? exile.Entity # The cast that it follows from.
---@field amount number # After the multipliers of effects; may be changed.
---@field damage_type string # May be changed.
---@field converted table<string, number> # The shares of it that are of other types, for the rules to fill in and weigh. The rest is of `damage_type`.
---@field poise number # The damage to poise; may be changed.
---@field critical boolean # Set it to have the number shown large.
---@field cancel boolean # Set it to spare the target.

---An item has been dropped, and nobody has seen it yet.
---@class exile.DroppingHook
---@field item exile.Entity # The item. Change it through its methods, such as `become` and `set_count`.
---@field source? exile.Entity # Who dropped it.
---@field cancel boolean # Set it to remove the item.

---A creature has lost its last life.
---@class exile.DyingHook
---@field entity exile.Entity # Who dies.
---@field killer? exile.Entity # Who dealt the blow.
---@field cast? exile.Entity # The cast that it follows from.
---@field cancel boolean # Set it to let the creature live, with 1 life unless you heal it.

---A hero is about to travel to a zone.
---@class exile.EnteringHook
---@field hero exile.Entity # Who travels.
---@field to exile.Zone # Where to; may be changed.
---@field at? exile.Point # Where in it, if not at its spawn; may be changed.
---@field via? exile.Entity # The portal, if one is used.
---@field cancel boolean # Set it to keep the hero here.

---A player has a new hero.
---@class exile.HeroCreatedEvent
---@field hero exile.Entity # The new hero.
---@field throwaway boolean # Whether it skipped the game's beginning, as with `--zone`, and should be fit for where it is.
---@field style? string # What the player chose, as given to `ui.new_game` or `--style`.
---@field look? string # How the player wants it to look, as given to `ui.new_game`.
---@field mode? string # What sort of game the player asked for, as given to `ui.new_game`. `freeexile campaign` asks for "story".
---@field challenge? string # The name of the challenge that begins with it, if any.
---@field scenario? string # The scenario that begins with it, if any.

---A hero has died, and lies there until a rule revives it.
---@class exile.HeroDiedEvent
---@field hero exile.Entity # Who died.
---@field killer? exile.Entity # Who dealt the blow.

---A hero has arrived in a zone.
---@class exile.HeroEnteredEvent
---@field hero exile.Entity # Who arrived.
---@field zone exile.Zone # Where.
---@field from? exile.Zone # The zone that was left, if any.
---@field via? exile.Entity # The portal, if one was used.

---A player has pressed an input whose `does` is "event".
---@class exile.InputEvent
---@field hero exile.Entity # The player's hero.
---@field input string # Which input.
---@field aim exile.Point # The ground under the pointer.

---A hero has taken an item from the ground.
---@class exile.ItemPickedUpEvent
---@field hero exile.Entity # Who took it.
---@field item exile.Entity # The item, or the stack that it joined.
---@field count integer # How many were taken.

---In one of a hero's places an item has come, gone, changed its count or `become` another. It fires once for all that a handler has done there.
---@class exile.ItemsChangedEvent
---@field hero exile.Entity # Whose.
---@field place? string # Which place; nil for what is at hand.

---Fires after `zone_opened` for each object on a Tiled map that is no `spawn`, `gate`, `poi` or `pack`.
---@class exile.MapObjectEvent
---@field zone exile.Zone # The new zone.
---@field object exile.MapObject # As it was drawn.

---A monster has died. Its corpse stays for its `corpse_seconds`.
---@class exile.MonsterKilledEvent
---@field monster exile.Entity # The corpse.
---@field killer? exile.Entity # Who dealt the blow.
---@field cast? exile.Entity # The cast that it follows from.
---@field zone exile.Zone # Where; its `kills` counts this one.

---A monster has stopped sleeping.
---@class exile.MonsterWokeEvent
---@field monster exile.Entity # The monster that woke.

---A hero is about to take an item from the ground.
---@class exile.PickingUpHook
---@field hero exile.Entity # Who takes it.
---@field item exile.Entity # The item.
---@field cancel boolean # Set it to leave the item where it lies.

---A guest has lost the connection, or has it again. The hero waits for a minute.
---@class exile.PlayerAwayEvent
---@field hero exile.Entity # The guest's hero.
---@field away boolean # False when the guest is back.

---A guest has come into the game, after `hero_entered`. One who brings a saved hero has no `hero_created`.
---@class exile.PlayerJoinedEvent
---@field hero exile.Entity # The guest's hero.

---A guest has gone, and the hero too.
---@class exile.PlayerLeftEvent
---@field zone exile.Zone # Where the hero was.
---@field name string # What it was called.

---A player's interface has called `ui.request`. Trust it as little as you trust the player.
---@class exile.RequestEvent
---@field hero exile.Entity # The player's hero.
---@field name string # What is asked for.
---@field data? any # Whatever was sent along.

---Fires for each open zone after the scripts have changed, and when a saved game goes on. It also fires for the zone where a guest brings a saved hero.
---@class exile.ReloadEvent
---@field zone exile.Zone # The zone that it fires for.

---A creature's skill has struck, at the end of its wind-up.
---@class exile.SkillUsedEvent
---@field user exile.Entity # Who used it.
---@field skill string # Which.
---@field aim exile.Point # Where it was aimed.
---@field cast? exile.Entity # Its cast.

---A monster or prop has been placed, and nobody has seen it yet.
---@class exile.SpawningHook
---@field entity exile.Entity # The newcomer. Change it through its methods, such as `become`.
---@field cancel boolean # Set it to remove the newcomer.

---A hero's effects or bonuses have changed. It fires once for all that a handler has done to them.
---@class exile.StatsChangedEvent
---@field hero exile.Entity # Whose.

---Fires 60 times a second for each zone with a hero in it.
---@class exile.TickEvent
---@field zone exile.Zone # The zone that is ticking.
---@field ticks number # How many ticks it has run.

---A new zone has its map, and nothing on it yet.
---@class exile.ZoneOpenedEvent
---@field zone exile.Zone # The new zone.
---@field scenario? string # The scenario that begins in it, if any.

---One strength of an affix.
---@class exile.AffixTiers
---@field level? integer # The lowest level of an item that rolls it.
---@field max number # The best value.
---@field min number # The worst value.

---One clip of a model.
---@class exile.Animation
---@field frames integer # How many poses it has in a baked model, and in an actor on a slow renderer.
---@field seconds? number # How long an idle or a death takes. The other clips follow the action.
---@field headings? integer[] # Keeps those poses to these headings, as suits a death; the nearest shows.
---@field keys? exile.Keyframe[] # Poses in order of time, blended between. With none, only flames and swirls move.

---A block of tiles where monsters wait.
---@class exile.Area
---@field min exile.Point # Its first tile.
---@field max exile.Point # Its last tile.
---@field tier integer # How dangerous it is.

---Whose a new monster is.
---@class exile.Arrival
---@field master? exile.Entity # Makes it this creature's minion, which is awake.
---@field faction? string # Replaces its definition's side.

---An earlier save of a slot.
---@class exile.Backup
---@field number integer # Its number.
---@field age number # How many seconds ago it was saved.
---@field seconds number # For how long the game had been played by then.
---@field zone? string # The name of the zone that the hero was in, if its definition is loaded.
---@field shown table<string, any> # What rules had shown to the hero.
---@field before string[] # What it was the last save before: any of "visit", "migration", "mods" and "restore".
---@field problem? string # Why it cannot be restored.

---A rectangle of tiles.
---@class exile.Block
---@field min exile.Point # Its first tile.
---@field max exile.Point # Its last tile.
---@field tile string # What to paint.
---@field over? string[] # The only tiles to paint over; any, if empty.

---Damage that a rule deals.
---@class exile.Blow
---@field amount number # Before the target's `damage_taken`.
---@field damage_type? string # The game's default if nil.
---@field source? exile.Entity # Who deals it.
---@field poise? number # The damage to poise.

---A joint that carries parts and other bones.
---@class exile.Bone
---@field name string # What parts and keys call it.
---@field parent? string # An earlier bone that carries it.
---@field at? number[] # Its pivot in the rest pose.
---@field follows? string # Makes it a hand or foot: it moves with this earlier bone, and its parent and grandparent bend to reach it, the way they are bent at rest.

---How a bone differs from the rest pose.
---@class exile.BonePose
---@field turn? number[] # Degrees about its pivot, as for a part.
---@field shift? number[] # How far it is moved.
---@field scale? number # Its size; 0 hides it.

---How a skill is channelled. A monster goes on until it gets another order.
---@class exile.Channel
---@field seconds? number # The longest that it goes on.
---@field growth? number # What each strike adds to the damage of the next, as a share.
---@field max_growth? number # The most that they add together.
---@field advances? boolean # Whether a user that nobody steers moves towards its aim, at the skill's `move_speed`.

---How a skill is channelled. A monster goes on until it gets another order.
---@class exile.ChannelFields
---@field seconds? number # The longest that it goes on.
---@field growth? number # What each strike adds to the damage of the next, as a share.
---@field max_growth? number # The most that they add together.
---@field advances? boolean # Whether a user that nobody steers moves towards its aim, at the skill's `move_speed`.

---How a skill is charged. It strikes when it is let go, or is full. A monster and a trigger charge it fully.
---@class exile.Charge
---@field seconds? number # How long a full charge takes.
---@field power? number # Multiplies its damage at full charge.
---@field area? number # Multiplies its radius at full charge.
---@field visual? string # What shows on the user again and again meanwhile.

---How a skill is charged. It strikes when it is let go, or is full. A monster and a trigger charge it fully.
---@class exile.ChargeFields
---@field seconds? number # How long a full charge takes.
---@field power? number # Multiplies its damage at full charge.
---@field area? number # Multiplies its radius at full charge.
---@field visual? string # What shows on the user again and again meanwhile.

---One answer in a menu.
---@class exile.Choice
---@field label string # What players read.
---@field note? string # A remark beside it. Further lines go below.
---@field value? any # What the prop's `on_choice` receives.
---@field disabled? boolean # Whether it is shown but cannot be picked.

---A circle, or with few corners a regular polygon.
---@class exile.Circle
---@field x number # Its centre.
---@field y number # Its centre.
---@field radius number # In pixels.
---@field color string # Its fill.
---@field fade? string # The fill at its rim, for a glow.
---@field corners? integer # How many it has.
---@field turn? number # The degrees, clockwise, from the right to its first corner.
---@field span? number # The degrees that it covers, clockwise from there.
---@field hole? number # The radius of a hole in its middle, at whose rim it has its `color`.

---One modifier's part in a value.
---@class exile.Contribution
---@field source string # What it comes from, for players.
---@field stat string # The stat that it changes.
---@field form "added"|"increased"|"more"|"override" # How.
---@field value number # How much, with stacks counted.
---@field when string[] # Its conditions.
---@field counts boolean # False while one of them does not hold, so that it does not count.

---What shows at the moments of a creature's life.
---@class exile.CreatureVisuals
---@field wake? string # When it wakes.
---@field hurt? string # When a skill hits it, beside the damage type's.
---@field death? string # When it dies.
---@field dodge? string # When it dodges.
---@field step? string # When a hero's foot comes down.
---@field always? string # All the time that it lives.

---What shows at the moments of a creature's life.
---@class exile.CreatureVisualsFields
---@field wake? string # When it wakes.
---@field hurt? string # When a skill hits it, beside the damage type's.
---@field death? string # When it dies.
---@field dodge? string # When it dodges.
---@field step? string # When a hero's foot comes down.
---@field always? string # All the time that it lives.

---A round patch of tiles.
---@class exile.Disc
---@field at exile.Point # Its middle tile.
---@field radius number # In tiles.
---@field rough? number # How far its edge strays, as a share of the radius.
---@field tile string # What to paint.
---@field over? string[] # The only tiles to paint over; any, if empty.

---How much of an effect to add.
---@class exile.Dose
---@field stacks? integer # Added to those it has, up to the effect's `max_stacks`.
---@field seconds? number # How long all its stacks now last; for ever if nil.
---@field source? exile.Entity # Who caused it.

---Makes it something that hits can inflict.
---@class exile.EffectAilment
---@field chance string # The stat that gives every hit a chance of it, in percent.
---@field damage_type? string # The type of the damage that it deals, unless it has its own `on_pulse`. That type's `boost` raises it, whatever the hit's own type.
---@field seconds number # How long it lasts.
---@field share? number # How much of the hit, before armour and resistances, it deals again over that time.

---Makes it something that hits can inflict.
---@class exile.EffectAilmentFields
---@field chance? string # The stat that gives every hit a chance of it, in percent.
---@field damage_type? string # The type of the damage that it deals, unless it has its own `on_pulse`. That type's `boost` raises it, whatever the hit's own type.
---@field seconds? number # How long it lasts.
---@field share? number # How much of the hit, before armour and resistances, it deals again over that time.

---One sort of monster in an encounter.
---@class exile.EncounterMonsters
---@field max? integer # The most of it in one pack of an encounter with `sorts`.
---@field monster string # Which.
---@field tier? integer # The lowest tier of area that has it.
---@field weight? number # How often, against the others.

---Which entities are wanted. An empty one matches all that are on the map.
---@class exile.EntityFilter
---@field kind? "hero"|"monster"|"prop"|"item"|"projectile"|"cast" # Only of this kind.
---@field id? string # Only those with this definition.
---@field friendly? boolean # Only creatures on the heroes' side, or only those against it.
---@field near? exile.Point # Only those whose body comes `within` this point.
---@field within? number # In tiles.
---@field alive? boolean # Only creatures that are alive, or only those that are dead.
---@field enemies_of? exile.Entity # Only the enemies of this creature.

---What a field may hold.
---@class exile.FieldSpec
---@field holds "boolean"|"number"|"integer"|"text"|"color"|"choice"|"id"|"function"|"list"|"map"|"record"|"point"|"entity"|"zone"|"data"|"modifier" # The sort of value.
---@field doc? string # What it is for.
---@field default? any # Its value when none is given.
---@field optional? boolean # Whether it may be nil.
---@field min? number # The least number.
---@field max? number # The greatest number.
---@field of? string # The kind that an id, or each key of a map, must name. A choice of a kind holds its ids, the base game's without their prefix.
---@field choices? string[] # The words of a choice.
---@field signature? string # The LuaLS type of a function.
---@field returns? any # A `FieldSpec` for what a function returns. Bare ids in that are then its own mod's, and a wrong answer is its own failure: the caller gets nil.
---@field each? any # A `FieldSpec` for each entry of a list or map.
---@field fields? table<string, any> # A `FieldSpec` for each field of a record, by name.

---The state of a pool.
---@class exile.Filling
---@field held number # How much is in it.
---@field max number # How much it holds.

---A finger that came down on a pad.
---@class exile.Finger
---@field at exile.Point # Where it is.
---@field start exile.Point # Where it came down.
---@field began boolean # Whether it came down on this frame.
---@field lifted boolean # Whether it was lifted on this frame. A finger that the system takes away is never lifted; it is just gone.
---@field dragged boolean # Whether it has ever been more than 10 pixels from its start.

---The cheapest way between two tiles.
---@class exile.FoundPath
---@field cost number # The sum of each step's length times the cost of the tile that it enters.
---@field tiles exile.Point[] # Both ends included.

---A model's `icon`, cut in thirds. Its corners keep their shape, its edges are repeated, and its middle is stretched.
---@class exile.Frame
---@field model string # The model.
---@field x number # Its left edge.
---@field y number # Its top edge.
---@field width number # In pixels.
---@field height number # In pixels.
---@field corner number # The side of each corner. A frame that is too small for that gets smaller ones.
---@field color? string # Multiplies its colours.
---@field hollow? boolean # Whether its middle is left out.

---The visuals of what names none of its own, and of the pointer.
---@class exile.GameVisuals
---@field hit? string # For a damage type.
---@field strike? string # For a skill with an area.
---@field telegraph? string # For an enemy's area that is announced. It runs through once in the wind-up.
---@field friendly_telegraph? string # For a friend's area that is announced, in the same way.
---@field aura? string # For an effect with an `aura`.
---@field beam? string # For an item with a `beam`.
---@field usable? string # For the nearest prop that can be used.
---@field destination? string # Where a click sends the hero.
---@field click? string # A click on the interface; only its sound is used.

---The visuals of what names none of its own, and of the pointer.
---@class exile.GameVisualsFields
---@field hit? string # For a damage type.
---@field strike? string # For a skill with an area.
---@field telegraph? string # For an enemy's area that is announced. It runs through once in the wind-up.
---@field friendly_telegraph? string # For a friend's area that is announced, in the same way.
---@field aura? string # For an effect with an `aura`.
---@field beam? string # For an item with a `beam`.
---@field usable? string # For the nearest prop that can be used.
---@field destination? string # Where a click sends the hero.
---@field click? string # A click on the interface; only its sound is used.

---A glass globe, filled from the bottom with a moving liquid.
---@class exile.Gauge
---@field x number # Its centre.
---@field y number # Its centre.
---@field radius number # In pixels.
---@field fill number # How full it is, from 0 to 1.
---@field color string # The colour of what fills it.
---@field trail? number # How full it lately was. The difference shows pale.
---@field rim? boolean # Whether it has a plain rim, for want of a holder.

---A coloured circle.
---@class exile.Glow
---@field color string # Its alpha is its strength.
---@field radius number # In tiles.

---A coloured circle.
---@class exile.GlowFields
---@field color? string # Its alpha is its strength.
---@field radius? number # In tiles.

---A glTF file in the mod. A metre is a tile, and its front faces along +Z, which is -Y in Blender.
---@class exile.Gltf
---@field file string # Its path in the mod, such as "art/golem.glb".
---@field clips? table<string, string> # The file's animation for each clip or gesture, where the two have different names.
---@field turn? number # Degrees that it is turned to its right, if its front faces another way.
---@field bone? string # In an attachment, the wearer's bone at which its origin lies.

---A glTF file in the mod. A metre is a tile, and its front faces along +Z, which is -Y in Blender.
---@class exile.GltfFields
---@field file? string # Its path in the mod, such as "art/golem.glb".
---@field clips? table<string, string> # The file's animation for each clip or gesture, where the two have different names.
---@field turn? number # Degrees that it is turned to its right, if its front faces another way.
---@field bone? string # In an attachment, the wearer's bone at which its origin lies.

---How a list of modifiers is given.
---@class exile.Grant
---@field source? string # The `source` of those that name none.
---@field skill? string # The `skill` of those that name none.
---@field silent? boolean # Fires no `stats_changed`, for trying modifiers out and putting the old ones back in the same handler.

---An item on the ground, as a loot filter gets it.
---@class exile.GroundItem
---@field id string # The id of its definition.
---@field count integer # The size of its stack.
---@field level integer # Its level.
---@field shown table<string, any> # What rules have published on it with `show`.
---@field name string # Its label; may be changed.
---@field color string # The colour of its label and beam; may be changed.
---@field size number # Multiplies the size of its label; may be changed. Where there is no room for all, larger labels show first.
---@field background? string # What lies behind its label, in place of the world's style; may be set.
---@field border? string # The line around its label, in place of a faint one in its colour; may be set.
---@field text_color? string # The colour of its label's letters, if that differs; may be set.
---@field icon boolean # Whether its label begins with its icon; may be changed.
---@field beam boolean # Whether a beam marks it; may be changed.
---@field hidden boolean # Set it to leave the item unmarked. It still lies there, and can be taken.

---A disc or ring on the ground, or a cone for a skill that has one.
---@class exile.GroundMark
---@field colors string[] # Its colours through time; alpha is their strength.
---@field sizes? number[] # Its radii through time, as multiples of the skill's area, or of a ring about the bearer.
---@field center? number # Its strength in the middle.
---@field edge? number # Its strength towards the edge.
---@field rim? number # The strength of a line along the edge.
---@field rim_width? number # That line's width in tiles.
---@field dashes? integer # How many pieces that line has.
---@field runes? number # The strength of a ring of runes within that line.
---@field spin? number # Degrees that it turns each second.
---@field filling? number # The strength of a disc that grows to fill it, as a warning does.
---@field sweeps? boolean # Whether it is wiped on from one side to the other, as by a blade.
---@field cover? number # How much it hides the ground, from 0 for pure light to 1 for paint.

---The player's hero, standing.
---@class exile.HeroFigure
---@field x number # Where its feet are.
---@field y number # Where its feet are.
---@field scale number # The pixels for a tile of height. The base game's hero is about 1.6 tall.
---@field turn? number # Degrees that it is turned from facing the viewer, to its right.
---@field effects? string[] # Shows it with the looks of these effects, in place of those that it has.
---@field color? string # Multiplies its colours.

---How a model is seen in a square close-up.
---@class exile.Icon
---@field at? number[] # The point in the middle.
---@field radius? number # How far the square reaches from it.
---@field turn? number # Degrees that the model is turned from facing the viewer, to its right.
---@field pitch? number # Degrees that the viewer looks down.
---@field pixels? integer # The side of the square.

---How a model is seen in a square close-up.
---@class exile.IconFields
---@field at? number[] # The point in the middle.
---@field radius? number # How far the square reaches from it.
---@field turn? number # Degrees that the model is turned from facing the viewer, to its right.
---@field pitch? number # Degrees that the viewer looks down.
---@field pixels? integer # The side of the square.

---A picture in the mod, cut into frames. They are read like lines of text: for each heading in turn, the frames of idle, walk, attack, cast, dodge, hurt, death and run, then of the gestures by name. A row may end early.
---@class exile.Image
---@field file string # Its path in the mod, such as "art/golem.png".
---@field data? string # The path of the JSON that Aseprite or TexturePacker wrote with it, which then gives its frames, clips and headings.
---@field frame? integer[] # The width and height of a frame in pixels; the whole picture if nil.
---@field margin? integer # The pixels between the picture's edge and its frames. If this and `spacing` are nil, both are read from the picture.
---@field spacing? integer # The pixels between two frames.
---@field columns? integer # How many frames to take from each row. If nil, it is read from the picture.
---@field pivot? number[] # Where the feet are, in pixels from a frame's top left; if nil, the middle, a tenth up.
---@field tile_width? number # How many pixels wide a tile is in the picture.
---@field normal? string # A normal map of the same size, green being up. Without one, it is derived.
---@field roughness? string # A grey map of roughness, likewise.
---@field emissive? string # A grey map of what glows, likewise.

---A picture in the mod, cut into frames. They are read like lines of text: for each heading in turn, the frames of idle, walk, attack, cast, dodge, hurt, death and run, then of the gestures by name. A row may end early.
---@class exile.ImageFields
---@field file? string # Its path in the mod, such as "art/golem.png".
---@field data? string # The path of the JSON that Aseprite or TexturePacker wrote with it, which then gives its frames, clips and headings.
---@field frame? integer[] # The width and height of a frame in pixels; the whole picture if nil.
---@field margin? integer # The pixels between the picture's edge and its frames. If this and `spacing` are nil, both are read from the picture.
---@field spacing? integer # The pixels between two frames.
---@field columns? integer # How many frames to take from each row. If nil, it is read from the picture.
---@field pivot? number[] # Where the feet are, in pixels from a frame's top left; if nil, the middle, a tenth up.
---@field tile_width? number # How many pixels wide a tile is in the picture.
---@field normal? string # A normal map of the same size, green being up. Without one, it is derived.
---@field roughness? string # A grey map of roughness, likewise.
---@field emissive? string # A grey map of what glows, likewise.

---Makes it a key to a boss's lair, for the map device.
---@class exile.ItemTypeOpens
---@field cost table<string, integer> # What the device takes.
---@field tier? integer # Its tier; else the highest that the hero has cleared, up to 16.
---@field zone string # The lair.

---Makes it a key to a boss's lair, for the map device.
---@class exile.ItemTypeOpensFields
---@field cost? table<string, integer> # What the device takes.
---@field tier? integer # Its tier; else the highest that the hero has cleared, up to 16.
---@field zone? string # The lair.

---The range of a stat.
---@class exile.ItemTypeRolls
---@field max number # The best value.
---@field min number # The worst value.

---How a hero travels.
---@class exile.Journey
---@field at? exile.Point # Where to arrive, if not at the zone's start.
---@field via? exile.Entity # The portal that is used.

---A pose within a clip.
---@class exile.Keyframe
---@field time number # From 0 at the start of the clip to 1 at its end.
---@field bones? table<string, exile.BonePose> # How bones differ from the rest pose, by name.

---A line of text. It has no markup.
---@class exile.Label
---@field text string # What it says.
---@field x number # Where it is aligned to.
---@field y number # The middle of its height.
---@field size? number # The height of its letters.
---@field color? string # Its colour.
---@field fade? string # The colour of its letters' feet, for a gradient.
---@field face? "text"|"display"|"mono" # What it is set in.
---@field shadow? "drop"|"outline"|"none" # What sets it off from its ground.
---@field align? "left"|"center"|"right" # Which part of it is at `x`.
---@field width? number # The most that it may take; a longer text is drawn smaller.
---@field literal? boolean # Whether it is left untranslated, as what a player typed should be.

---The labels of items and of what can be used. A loot filter changes them item by item.
---@class exile.LabelStyle
---@field size? number # The size of their letters.
---@field face? "text"|"display"|"mono" # What they are set in.
---@field background? string # What lies behind them.
---@field title? string # The name of what can be used.
---@field action? string # What using it does.
---@field prompt? boolean # Whether the nearest prop shows its name and what using it does.

---A straight stroke.
---@class exile.Line
---@field from exile.Point # One end, in pixels.
---@field to exile.Point # The other.
---@field width? number # In pixels.
---@field color string # Its colour.

---Small things that lie on the ground and are in nobody's way.
---@class exile.Litter
---@field models string[] # One of these is chosen for each place.
---@field chance? number # The share of tiles that have one.
---@field by_walls? number # The share where a wall or obstacle is next to the tile, if it differs.
---@field base? string # Their main colour; the tile's if nil.
---@field edge? string # The colour of their details; the tile's if nil.

---Something that was put on a map in Tiled, and whose meaning is the scripts' own.
---@class exile.MapObject
---@field class string # Its class, in lower case.
---@field name string # Empty if it has none.
---@field at exile.Point # Its middle.
---@field min exile.Point # The first tile that it covers.
---@field max exile.Point # The last.
---@field properties table<string, any> # Its custom properties.

---The colours of maps.
---@class exile.MapStyle
---@field visible? boolean # Whether the engine draws a minimap and the large map. Switch it off to place your own with `ui.map`.
---@field edge? string # The line where walkable ground ends.
---@field hero? string # Heroes.
---@field enemy? string # Enemies.
---@field marker? string # The zone's marker.

---The explored land, turned like the world, with what the hero sees on it.
---@class exile.MapView
---@field x number # Its left edge.
---@field y number # Its top edge.
---@field width number # In pixels.
---@field height number # In pixels.
---@field scale? number # Half the width of a tile.
---@field hero? exile.Point # Where on the screen the hero is; in its middle if nil.
---@field ground? number # How much its ground hides what is behind it.
---@field opacity? number # Multiplies the alpha of all of it.

---How a surface answers light.
---@class exile.Material
---@field color string # The main colour; the core of a flame or swirl.
---@field stain? string # The colour of blotches, and the fringe of a flame or swirl.
---@field stained? number # The share of the surface that is stained.
---@field grain? number[] # Blotches to a tile along each axis. Unequal numbers give strata or wood grain.
---@field bump? number # The depth of bumps, which follow the grain.
---@field blend? number # Parts of this material melt together where they are nearer than this, as flesh does.
---@field rough? number # How far the shape itself is eroded, following the grain; 0.05 suits rock.
---@field cracks? number # How much thin cracks darken it.
---@field vary? number # How much brightness differs from part to part.
---@field gloss? number # The strength of highlights.
---@field metal? number # How much it mirrors sky and ground.
---@field glow? number # How much it shines by itself, with a halo.
---@field accent? number # In a palette model, the weight of the tile's edge colour.
---@field stain_accent? number # The same weight within blotches, if it differs.

---A question to one player. It closes when the hero answers or walks away.
---@class exile.Menu
---@field title string # Its heading.
---@field text? string # A line below the heading.
---@field portrait? string # A model whose icon shows beside it.
---@field choices exile.Choice[] # The answers.

---The projectiles of a skill.
---@class exile.Missile
---@field model string # What each looks like, flying along its x.
---@field visual? string # What shows on each, such as a trail and a light.
---@field speed? number # In tiles a second.
---@field range? number # How many tiles it flies.
---@field radius? number # In tiles.
---@field count? integer # How many fly at once.
---@field fan? number # The degrees between neighbours.
---@field pierce? integer # How many enemies it passes through.
---@field forks? integer # How often it then splits in two at an enemy.
---@field chains? integer # How often it then turns to another enemy within 5 tiles.
---@field homing? number # The degrees a second by which it turns towards an enemy within 5 tiles.
---@field returns? boolean # Whether it flies back to its user at its end, through all enemies.
---@field on_end? fun(user: exile.Entity, at: exile.Point) # Called where it ends.

---The projectiles of a skill.
---@class exile.MissileFields
---@field model? string # What each looks like, flying along its x.
---@field visual? string # What shows on each, such as a trail and a light.
---@field speed? number # In tiles a second.
---@field range? number # How many tiles it flies.
---@field radius? number # In tiles.
---@field count? integer # How many fly at once.
---@field fan? number # The degrees between neighbours.
---@field pierce? integer # How many enemies it passes through.
---@field forks? integer # How often it then splits in two at an enemy.
---@field chains? integer # How often it then turns to another enemy within 5 tiles.
---@field homing? number # The degrees a second by which it turns towards an enemy within 5 tiles.
---@field returns? boolean # Whether it flies back to its user at its end, through all enemies.
---@field on_end? fun(user: exile.Entity, at: exile.Point) # Called where it ends.

---One change to a stat. A stat is its base plus all that is added, times one plus all that is increased, times each "more". An override replaces the result; of several, the lowest does.
---@class exile.Modifier
---@field stat string # What it changes.
---@field form? "added"|"increased"|"more"|"override" # How.
---@field value? number # How much; in percent for "increased" and "more".
---@field tags? string[] # It counts only where the stat is read with all of these tags.
---@field skill? string # It counts only for casts of this skill.
---@field when? string # It counts only while this holds.
---@field source? string # What players are told that it comes from, if not from its effect, its creature or its bonus.

---Makes a zone's boss wait unseen until a hero is in its arena, which is then sealed.
---@class exile.MonsterEntrance
---@field last_words? string # What players read as it dies.
---@field says? string # What it says as it rises.
---@field title? string # What stands below its name.
---@field visual? string # What plays around it at both times.

---Makes a zone's boss wait unseen until a hero is in its arena, which is then sealed.
---@class exile.MonsterEntranceFields
---@field last_words? string # What players read as it dies.
---@field says? string # What it says as it rises.
---@field title? string # What stands below its name.
---@field visual? string # What plays around it at both times.

---One phase of a boss.
---@class exile.MonsterPhases
---@field below number # The share of its life at which it begins.
---@field effect? string # What it gains.
---@field is_due? fun(boss: exile.Entity): boolean # Lets it begin earlier, by saying true.
---@field on_begin? fun(boss: exile.Entity) # Called as it begins.
---@field says string # What players read then.
---@field skills string[] # In place of its own, unless empty.

---Natural patches of a tile.
---@class exile.Noise
---@field scale? number # About how many tiles a patch is across.
---@field share number # The share of the map that patches take.
---@field veins? boolean # Makes thin winding veins instead of patches.
---@field tile string # What to paint.
---@field over? string[] # The only tiles to paint over; any, if empty.

---Something that a rule said.
---@class exile.Notice
---@field text string # The words.
---@field age number # The seconds since.

---The numbers and words that rise from creatures.
---@class exile.NumberStyle
---@field visible? boolean # Whether damage shows as numbers. Words always show.
---@field size? number # The size of their letters.
---@field critical_size? number # The same, for a critical hit.
---@field face? "text"|"display"|"mono" # What they are set in.
---@field hurt? string # The colour of the damage that the hero takes.

---How a player wants the game to look and sound.
---@class exile.Options
---@field quality? "low"|"medium"|"high" # The renderer's quality.
---@field fullscreen? boolean # Whether the window fills the screen.
---@field interface_scale? integer # In percent. The interface grows no further than leaves it room.
---@field shake? boolean # Whether visuals shake the screen.
---@field gamepad? boolean # Whether gamepads are heard.
---@field pointer_aim? boolean # Whether keys and buttons aim skills at the pointer from where the hero stands, and never at the nearest enemy.
---@field language? string # The id of a `language`; nil for the texts as they were written.
---@field volume? integer # In percent.
---@field effects_volume? integer # In percent.
---@field ambience_volume? integer # In percent.
---@field music_volume? integer # In percent.

---A border along other tiles.
---@class exile.Outline
---@field around string[] # The tiles to go around.
---@field chance? number # The chance for each bordering tile.
---@field tile string # What to paint.
---@field over? string[] # The only tiles to paint over; any, if empty.

---A rectangle, in the interface's pixels from the top left of the window.
---@class exile.Panel
---@field x number # Its left edge.
---@field y number # Its top edge.
---@field width number # In pixels.
---@field height number # In pixels.
---@field color? string # Its fill.
---@field fade? string # The fill at its bottom, for a gradient.
---@field sideways? boolean # Whether that gradient runs to the right instead.
---@field border? string # A line around it.
---@field solid? boolean # Whether it keeps the pointer from the world, and from the elements before this one.

---How many of an item, and how good.
---@class exile.Parcel
---@field count? integer # The size of the stack.
---@field level? integer # A number whose meaning is the rules' own, such as a map's tier.
---@field source? exile.Entity # Who drops it.
---@field owner? exile.Entity # The one hero who sees it on the ground and can take it; everyone if nil.

---One shape of a model.
---@class exile.Part
---@field shape "ball"|"box"|"cylinder"|"slab"|"blade"|"limb"|"ring"|"sheet" # A `slab` is a chipped stone; a `blade` points up; a `limb` is a tapering rod with round ends; a `sheet` is a thin triangle.
---@field material string # A key of the model's `materials`.
---@field bone? string # The bone that carries it.
---@field role? "solid"|"carve"|"coat"|"flame"|"swirl" # A `carve` hollows, and a `coat` recolours, the earlier parts of its bone. A `flame` or a `swirl` is a ball of light that moves once through each clip; a swirl faces along its x.
---@field at? number[] # The centre, the start of a limb or the first corner of a sheet.
---@field size? number[] # Half the extent along each axis, for all but limbs and sheets. A ring lies flat and ignores z.
---@field turn? number[] # Degrees about x (right side up), then y (nose down), then z (to the right).
---@field taper? number # The width of the top of a box, cylinder or slab, as a multiple of that of its foot.
---@field to? number[] # The end of a limb; the second corner of a sheet.
---@field via? number[] # A point that a limb curves towards; the third corner of a sheet.
---@field radius? number # The radius of a limb's start or of a ring's tube; the bevel of a box.
---@field tip? number # The radius of a limb's end, if it differs.

---A spray of like particles. Lengths are in tiles.
---@class exile.Particles
---@field shape? "glow"|"spark"|"beam"|"smoke"|"chip" # A `glow`, a `spark` (drawn out along its way) and an upright `beam` add light; `smoke` and a `chip` are lit.
---@field count? integer # How many there are at a time.
---@field seconds? number # How long each lives.
---@field colors string[] # Their colours through life; alpha is their strength.
---@field sizes? number[] # Their radii through life.
---@field height? number # How far above the ground they start.
---@field spread? number # How far from the middle they start, at most.
---@field ahead? number # How far along the way that it faces they start.
---@field reach? number # How far they fly along the ground, at most, slowing down. Below 0 they fly backwards.
---@field angle? number # The opening of their flight in degrees, about the way that it faces.
---@field rise? number # How far they would rise, at most, but for `fall`.
---@field fall? number # How far they are pulled down by the end; they stop at the ground.
---@field sway? number # How far they wander from side to side.
---@field stretch? number # How many times taller than wide they are; a spark's length.

---One motif, repeated over a pattern.
---@class exile.PatternLayer
---@field motif "noise"|"veins"|"waves"|"cracks"|"stones"|"pebbles"|"leaves"|"spikes"|"glyphs" # `noise`, `veins` and `waves` flow; `cracks` part the cells that `stones` fill; the rest are strewn.
---@field count? integer # How many fit along 4 tiles.
---@field size? number # The share of its cell that each takes; the width of a crack or vein.
---@field height? number # How far it stands out of the ground, in tiles. A negative one is sunk.
---@field shade? number # Multiplies the brightness.
---@field accent? number # The weight of the tile's edge colour.
---@field vary? number # How much brightness and size differ from one to the next.
---@field jitter? number # From 0 for a square grid to 1 for no order at all.
---@field warp? number # How far lines wander, in tiles.
---@field cover? number # The share of the ground where it appears, in patches.
---@field seed? integer # Another number gives another arrangement. Layers with the same seed and count line up.

---A model's `icon`.
---@class exile.Picture
---@field model string # The model.
---@field x number # Its centre.
---@field y number # Its centre.
---@field size number # The side of its square.
---@field color? string # Multiplies its colours.
---@field turn? number # The degrees that it is turned, clockwise.

---The part of a span that lies on one line.
---@class exile.Piece
---@field span integer # The span's place in the list, from 1.
---@field text string # Its words.
---@field line integer # Its line, from 1.
---@field x number # Where it begins on that line.
---@field width number # How wide it is.

---The bars and names above creatures.
---@class exile.PlateStyle
---@field when? "always"|"hurt"|"never" # With "hurt", also those under the pointer or with an aura have one, and a `notable` monster has none.
---@field width? number # That of a bar, for a body of the usual size.
---@field height? number # That of a bar.
---@field enemy? string # An enemy's life.
---@field friend? string # A friend's life.
---@field poise? string # The line of poise.
---@field background? string # What lies behind a bar.
---@field name_size? number # The size of names.
---@field hero_name? string # The colour of other heroes' names.

---A text that changes with the number in its `{1}`.
---@class exile.PluralText
---@field one string # The text for one.
---@field other string # The text for any other number.
---@field context? string # Its context.
---@field forms string[] # Its translations, in the order of the language's `plural_rule`.

---A point of interest.
---@class exile.Poi
---@field at exile.Point # Its tile.
---@field kind? integer # A number whose meaning is the scripts' own.

---A position in tiles. Tile (3, 5) has its centre at (3.5, 5.5).
---@class exile.Point
---@field x number # Grows towards the lower right of the screen.
---@field y number # Grows towards the lower left of the screen.

---A position in tiles. Tile (3, 5) has its centre at (3.5, 5.5).
---@class exile.PointFields
---@field x? number # Grows towards the lower right of the screen.
---@field y? number # Grows towards the lower left of the screen.

---A creature, as the interface reads it.
---@class exile.Portrait
---@field id string # The id of its definition.
---@field name string # What players read.
---@field life number # What it has left.
---@field max_life number # Its full life.
---@field poise_share number # What is left of its poise, from 0 to 1.
---@field effects table<string, integer> # The stacks of each effect on it.

---A carried item.
---@class exile.Possession
---@field item exile.Entity # What names it in a request. Nothing can be read of it here.
---@field place? string # Where it has been `put`; nil if it is at hand.
---@field shown table<string, any> # What rules have published on it with `show`.
---@field id string # The id of its definition.
---@field name string # What players read.
---@field color string # The colour of its label.
---@field count integer # The size of its stack.
---@field level integer # Its level.

---One thing to say to a person.
---@class exile.PropTopics
---@field after? integer # The level of the zones that the hero must have cleared before it can be asked.
---@field answer? string # The person's. Without any, the talk ends.
---@field ask string # The hero's words.
---@field does? fun(person: exile.Entity, hero: exile.Entity) # What happens.

---What a stat is read for. Modifiers with tags, a skill or a condition on the target count only if it has them.
---@class exile.Query
---@field tags? string[] # Tags beside those of the cast and the skill.
---@field cast? exile.Entity # The cast, which brings its skill and that skill's tags.
---@field skill? string # A skill, with its tags. Beside a cast, it is a helper that brings only its tags.
---@field target? exile.Entity # Whom it is used on.
---@field on_average? boolean # Counts each condition as its `average`, whatever holds now, and adds the tag "average". It is for estimates.

---The fields of a new kind or event.
---@class exile.RecordSpec
---@field doc? string # What it is for.
---@field fields? table<string, exile.FieldSpec> # By name.

---How a skill is unleashed.
---@class exile.Release
---@field from? exile.Point # Where it comes from, if not from the creature.
---@field delay? number # The seconds until it strikes. An area with a `telegraph` shows meanwhile.
---@field power? number # Multiplies its damage.

---A way that keeps to open ground where it can, and digs where it must.
---@class exile.Route
---@field from exile.Point # Its first tile.
---@field to exile.Point # Its last tile.
---@field width? integer # In tiles.
---@field dig_cost? integer # How many steps of detour are better than digging one tile.
---@field dig string # What replaces the tiles that cannot be walked on.
---@field pave? string # What replaces the others; they stay if this is nil.

---One slot of saves.
---@class exile.SavedGame
---@field slot integer # Its number.
---@field name? string # The hero's own name.
---@field seconds number # For how long it has been played.
---@field zone? string # The name of the zone that the hero is in, if its definition is loaded.
---@field shown table<string, any> # What rules had shown to the hero.
---@field missing_mods string[] # The mods that it was saved with, and that are not loaded. What is theirs waits for their return.
---@field added_mods string[] # The mods that are loaded, and that it was saved without.
---@field changed_mods string[] # The mods that it was saved with, and that are loaded in another version.
---@field problem? string # Why it cannot be loaded.
---@field backups? exile.Backup[] # Its earlier saves, the latest first, once `ui.list_backups` has asked for them.

---Single tiles at random.
---@class exile.Scatter
---@field chance number # The chance for each tile.
---@field tile string # What to paint.
---@field over? string[] # The only tiles to paint over; any, if empty.

---One bonus of a set.
---@class exile.SetBonuses
---@field modifiers? exile.Modifier[] # What it gives beside its `stats`.
---@field pieces integer # How many different pieces it needs.
---@field stats? table<string, number> # What it adds to stats.

---Something that players can change on the mod screen. Its default decides its type.
---@class exile.SettingSpec
---@field label string # What players read.
---@field default? any # True or false, a number, or one of `choices`.
---@field min? number # The least number.
---@field max? number # The greatest number.
---@field step? number # By how much one click changes a number.
---@field choices? string[] # The words to choose from.

---The game that a test begins in.
---@class exile.Setup
---@field zone? string # Where, with a throwaway hero; at home if nil.
---@field scenario? string # How it begins, in place of a zone.
---@field style? string # What the player chose for the hero, as the `hero_created` event gets it.
---@field seed? integer # What all chance follows.
---@field settings? table<string, any> # Settings that differ from their defaults, by name.

---A circle or a cone. Walls that block sight shelter what is behind them.
---@class exile.SkillArea
---@field radius number # In tiles.
---@field angle? number # Its opening in degrees; 360 is a circle.
---@field at_aim? boolean # Whether it lies around the aim instead of the user.
---@field telegraph? boolean # Whether it shows on the ground during the wind-up.

---A circle or a cone. Walls that block sight shelter what is behind them.
---@class exile.SkillAreaFields
---@field radius? number # In tiles.
---@field angle? number # Its opening in degrees; 360 is a circle.
---@field at_aim? boolean # Whether it lies around the aim instead of the user.
---@field telegraph? boolean # Whether it shows on the ground during the wind-up.

---One of the hero's skills.
---@class exile.Slot
---@field skill? string # Its id; nil in an empty slot.
---@field cooldown number # The seconds until it is ready.
---@field affordable boolean # Whether the hero can pay for it.
---@field keys string[] # The keys that use it.

---Rounds the border between two tiles, as caves are made.
---@class exile.Smoothing
---@field tile string # One tile.
---@field other string # The other.
---@field passes? integer # Each pass rounds further.

---A resonance of a layer.
---@class exile.SoundBand
---@field pitch number[] # Its centre.
---@field sharpness? number # Its pitch divided by its width.
---@field gain? number # Its strength beside the other bands.

---One ingredient of a sound. A list of pitches is a glide, spread evenly over each note.
---@class exile.SoundLayer
---@field wave "sine"|"saw"|"square"|"ring"|"white"|"pink"|"brown" # A `ring` is struck metal, wood or glass: sines of which the higher die sooner. `white`, `pink` and `brown` are noise, from bright to dark.
---@field pitch? number[] # Needed by all but noise.
---@field partials? number[] # Multiples of the pitch that sound together: a chord, a chorus or the modes of a bell.
---@field gain? number # The peak of a note, beside those of other layers.
---@field pan? number # From -1 on the left to 1 on the right.
---@field at? number[] # When notes start.
---@field attack? number # How long a note takes to swell.
---@field hold? number # How long it then stays at its peak.
---@field decay? number # How long it then takes to die. Without it, the layer sounds steadily all through a loop.
---@field lowpass? number[] # Removes what lies above this pitch.
---@field highpass? number[] # Removes what lies below this pitch.
---@field bands? exile.SoundBand[] # Keeps only these resonances: one makes a whoosh of noise, three a vowel of a saw.
---@field drive? number # Distortion, from warmth to a crunch.
---@field vibrato? exile.Wobble # Wavers the pitch, or the filters of noise. A depth of 1 is an octave either way.
---@field tremolo? exile.Wobble # Wavers the loudness. A depth of 1 dips to silence.
---@field repeats? exile.SoundRepeats # Makes each note into several.

---A run of notes, regular or strewn.
---@class exile.SoundRepeats
---@field count integer # How many notes there are.
---@field over number # The time within which they start.
---@field scatter? number # From 0 for an even beat to 1 for random times.
---@field fade? number # How much quieter the run is by its end; below 0, at its start.
---@field pitch_spread? number # Each note, with its filters, is up to this many semitones higher or lower.
---@field gain_spread? number # Each note loses up to this share of its gain.
---@field pan_spread? number # Each note lies up to this far to either side of `pan`.

---A part of a paragraph that has one size and face.
---@class exile.Span
---@field text? string # Its words. They are not translated.
---@field size? number # The height of its letters.
---@field face? "text"|"display"|"mono" # What it is set in.
---@field width? number # Makes it a gap of this width in place of words, for a picture.

---Places spread evenly at random.
---@class exile.Spots
---@field count integer # How many at most; fewer are returned when no more fit.
---@field spacing number # The least distance between two, and from each of `avoid`.
---@field margin? integer # The least distance from the map's edge.
---@field on? string[] # The only tiles to choose; any unlocked one, if empty.
---@field avoid? exile.Point[] # Places that are taken.

---The rule of a hero who has more than 0 of it. Each function also gets that `amount`.
---@class exile.StatPower
---@field being_hurt? fun(hero: exile.Entity, event: exile.DamagingHook, amount: number) # The hero is about to be hurt, in the stage `absorb`.
---@field casting? fun(hero: exile.Entity, event: exile.CastingHook, amount: number) # The hero begins a skill other than a draught, which can still be changed.
---@field dying? fun(hero: exile.Entity, event: exile.DyingHook, amount: number) # Its bearer, hero or monster, has lost its last life.
---@field hitting? fun(hero: exile.Entity, event: exile.DamagingHook, amount: number) # The hero or a minion is about to hit, at the end of the stage `scale`.
---@field on_block? fun(hero: exile.Entity, event: exile.DamagingHook, amount: number) # The hero has blocked a hit.
---@field on_drink? fun(hero: exile.Entity, event: exile.SkillUsedEvent, amount: number) # The hero has drunk a draught.
---@field on_hit? fun(hero: exile.Entity, event: exile.DamagedEvent, amount: number) # The hero or a minion has hit, with a skill that is not tagged "secondary".
---@field on_hurt? fun(hero: exile.Entity, event: exile.DamagedEvent, amount: number) # A skill has hurt the hero.
---@field on_kill? fun(hero: exile.Entity, event: exile.MonsterKilledEvent, amount: number) # The hero or a minion has killed an enemy.
---@field on_minion_lost? fun(hero: exile.Entity, event: exile.MonsterKilledEvent, amount: number) # A minion has died, or its time was up.
---@field on_pulse? fun(hero: exile.Entity, event: exile.TickEvent, amount: number) # Twice a second.
---@field on_summon? fun(hero: exile.Entity, event: { minion: exile.Entity }, amount: number) # The hero has a new minion.
---@field on_use? fun(hero: exile.Entity, event: exile.SkillUsedEvent, amount: number) # A skill of the hero, other than a draught, has struck.

---The rule of a hero who has more than 0 of it. Each function also gets that `amount`.
---@class exile.StatPowerFields
---@field being_hurt? fun(hero: exile.Entity, event: exile.DamagingHook, amount: number) # The hero is about to be hurt, in the stage `absorb`.
---@field casting? fun(hero: exile.Entity, event: exile.CastingHook, amount: number) # The hero begins a skill other than a draught, which can still be changed.
---@field dying? fun(hero: exile.Entity, event: exile.DyingHook, amount: number) # Its bearer, hero or monster, has lost its last life.
---@field hitting? fun(hero: exile.Entity, event: exile.DamagingHook, amount: number) # The hero or a minion is about to hit, at the end of the stage `scale`.
---@field on_block? fun(hero: exile.Entity, event: exile.DamagingHook, amount: number) # The hero has blocked a hit.
---@field on_drink? fun(hero: exile.Entity, event: exile.SkillUsedEvent, amount: number) # The hero has drunk a draught.
---@field on_hit? fun(hero: exile.Entity, event: exile.DamagedEvent, amount: number) # The hero or a minion has hit, with a skill that is not tagged "secondary".
---@field on_hurt? fun(hero: exile.Entity, event: exile.DamagedEvent, amount: number) # A skill has hurt the hero.
---@field on_kill? fun(hero: exile.Entity, event: exile.MonsterKilledEvent, amount: number) # The hero or a minion has killed an enemy.
---@field on_minion_lost? fun(hero: exile.Entity, event: exile.MonsterKilledEvent, amount: number) # A minion has died, or its time was up.
---@field on_pulse? fun(hero: exile.Entity, event: exile.TickEvent, amount: number) # Twice a second.
---@field on_summon? fun(hero: exile.Entity, event: { minion: exile.Entity }, amount: number) # The hero has a new minion.
---@field on_use? fun(hero: exile.Entity, event: exile.SkillUsedEvent, amount: number) # A skill of the hero, other than a draught, has struck.

---All that an element can read. It holds nothing that the hero does not see.
---@class exile.Summary
---@field width number # The window's width, in the interface's pixels, which grow with a large window.
---@field height number # The window's height.
---@field time number # The seconds since the window opened.
---@field on_title boolean # Whether this is the title screen. The game behind it is a backdrop that nobody plays.
---@field device "mouse"|"gamepad"|"touch" # What the player last touched.
---@field pointer exile.Point # Where the pointer is. That of a lifted finger is far off the screen.
---@field held table<string, boolean> # The keys and buttons that are down, by name. A finger that is the pointer counts as "mouse_left".
---@field pointed? string # What in the world is under the pointer: "enemy" or "usable".
---@field large_map boolean # Whether the player has asked for the large map.
---@field music? string # The `music` of the monster that is being fought, while it plays.
---@field enemies integer # How many enemies are in sight.
---@field prompt? string # The verb of the nearest prop that can be used, or "Take" for an item.
---@field effect_seconds table<string, number> # The seconds that are left of each of the hero's effects that ends by itself. A guest gets whole ones.
---@field marker? exile.Point # Where on the screen the zone's marker is, which may be far off it.
---@field hero_point exile.Point # Where on the screen the hero's feet are.
---@field tile_length number # How long a distance of one tile is across the screen. Up and down it is half as long.
---@field zone string # The definition of the zone that the hero is in.
---@field hero exile.Portrait # The player's hero.
---@field enemy? exile.Portrait # The enemy under the pointer, or else one in sight that is notable.
---@field slots exile.Slot[] # The hero's skills, by slot.
---@field pools table<string, exile.Filling> # The hero's pools, by id.
---@field items exile.Possession[] # What the hero carries, in every place. It stays the same table until something in it changes.
---@field menu? exile.Menu # The menu that is open.
---@field shown table<string, any> # What rules have published with `show`.
---@field notices exile.Notice[] # What rules have said lately with `notify`, oldest first.
---@field pressed table<string, boolean> # The inputs that went down on this frame, by id.
---@field key? string # A key that went down on this frame and that an input can have.
---@field typed string[] # The letters typed on this frame, and between them the names of keys such as "backspace", and "copy" and "cut". While an element has the `focus`, pasted letters come too, after "paste".

---Its rule, which is called for the moments of its skill. `amount` is 1.
---@class exile.SupportPower
---@field casting? fun(hero: exile.Entity, event: exile.CastingHook, amount: number) # The hero begins a skill other than a draught, which can still be changed.
---@field hitting? fun(hero: exile.Entity, event: exile.DamagingHook, amount: number) # The hero or a minion is about to hit, at the end of the stage `scale`.
---@field on_hit? fun(hero: exile.Entity, event: exile.DamagedEvent, amount: number) # The hero or a minion has hit, with a skill that is not tagged "secondary".
---@field on_kill? fun(hero: exile.Entity, event: exile.MonsterKilledEvent, amount: number) # The hero or a minion has killed an enemy.
---@field on_minion_lost? fun(hero: exile.Entity, event: exile.MonsterKilledEvent, amount: number) # A minion has died, or its time was up.
---@field on_summon? fun(hero: exile.Entity, event: { minion: exile.Entity }, amount: number) # The hero has a new minion.
---@field on_use? fun(hero: exile.Entity, event: exile.SkillUsedEvent, amount: number) # A skill of the hero, other than a draught, has struck.

---Its rule, which is called for the moments of its skill. `amount` is 1.
---@class exile.SupportPowerFields
---@field casting? fun(hero: exile.Entity, event: exile.CastingHook, amount: number) # The hero begins a skill other than a draught, which can still be changed.
---@field hitting? fun(hero: exile.Entity, event: exile.DamagingHook, amount: number) # The hero or a minion is about to hit, at the end of the stage `scale`.
---@field on_hit? fun(hero: exile.Entity, event: exile.DamagedEvent, amount: number) # The hero or a minion has hit, with a skill that is not tagged "secondary".
---@field on_kill? fun(hero: exile.Entity, event: exile.MonsterKilledEvent, amount: number) # The hero or a minion has killed an enemy.
---@field on_minion_lost? fun(hero: exile.Entity, event: exile.MonsterKilledEvent, amount: number) # A minion has died, or its time was up.
---@field on_summon? fun(hero: exile.Entity, event: { minion: exile.Entity }, amount: number) # The hero has a new minion.
---@field on_use? fun(hero: exile.Entity, event: exile.SkillUsedEvent, amount: number) # A skill of the hero, other than a draught, has struck.

---A model's `icon`, repeated. Every other copy is mirrored, so that no seam shows.
---@class exile.Texture
---@field model string # The model.
---@field x number # Its left edge.
---@field y number # Its top edge.
---@field width number # In pixels.
---@field height number # In pixels.
---@field size number # The side of each copy.
---@field color? string # Multiplies its colours.

---How a biome changes the look of a tile. Each field replaces the tile's own.
---@class exile.TileLook
---@field base? string # The main colour.
---@field side? string # The colour of the sides.
---@field edge? string # The colour of details.
---@field pattern? string # The texture of the ground.
---@field models? string[] # What stands on it.
---@field low_models? string[] # What stands on it before open ground.
---@field scatter? exile.Litter[] # What is strewn over it.

---An unbroken band of tiles between two places.
---@class exile.Trail
---@field from exile.Point # Its first tile.
---@field to exile.Point # Its last tile.
---@field width? number # In tiles.
---@field wind? number # How many tiles it strays from the straight line, at most.
---@field rough? number # How much its width varies, as a share.
---@field tile string # What to paint.
---@field over? string[] # The only tiles to paint over; any, if empty.

---How a skill is triggered.
---@class exile.Trigger
---@field from? exile.Point # Where it comes from, if not from the creature.
---@field power? number # Multiplies its damage.
---@field pays? boolean # Whether it must be ready, takes its costs and starts its cooldown.

---A wavering of pitch or loudness.
---@class exile.Wobble
---@field rate number # Times a second.
---@field depth number # How far it goes.
---@field uneven? number # From 0 for a regular wave to 1 for a random wander.

---How the engine draws what lies in the world. Lengths are in the interface's pixels.
---@class exile.WorldStyle
---@field plates? exile.PlateStyle # The bars and names above creatures.
---@field labels? exile.LabelStyle # The labels of items and of what can be used.
---@field numbers? exile.NumberStyle # The numbers and words that rise from creatures.
---@field map? exile.MapStyle # The colours of maps.
---@field hero_outline? string # The line around a hero among enemies; alpha is its strength.
---@field flashes? number # Multiplies the flash of a hit and the lights of visuals that play once.
---@field telegraph? string # Replaces the game's visual for an enemy's announced area.
---@field unexplored? number # How bright unexplored land is, beside remembered land. Nothing that stands or lies there shows.
---@field camera_lead? number # The share of the way to the aim by which the camera leads in a fight.
