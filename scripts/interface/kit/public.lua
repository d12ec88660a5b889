-- The part of the kit that mods import, as docs/modders/widgets.md describes it. Mods rely on these names and arguments.

local buttons = require("interface.kit.buttons")
local dock = require("interface.kit.dock")
local drag = require("interface.kit.drag")
local field = require("interface.kit.field")
local layout = require("interface.kit.layout")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")
local window = require("interface.kit.window")

return {
  buttons = {
    button = buttons.button,
    tabs = buttons.tabs,
    switch = buttons.switch,
    stepper = buttons.stepper,
    slider = buttons.slider,
  },
  dock = { reserve = dock.reserve, width = dock.width, leave_free = dock.leave_free },
  drag = { source = drag.source, dropped = drag.dropped, payload = drag.payload },
  field = { text = field.text, search = field.search },
  layout = {
    rows = layout.rows,
    columns = layout.columns,
    grid = layout.grid,
    stack = layout.stack,
    box = layout.box,
    screen = layout.screen,
    inset = layout.inset,
    centered = layout.centered,
    intersection = layout.intersection,
    middle = layout.middle,
    contains = layout.contains,
    overlaps = layout.overlaps,
    target = layout.target,
  },
  scroll = { list = scroll.list, area = scroll.area, stack = scroll.stack },
  skin = {
    window = skin.window,
    inset = skin.inset,
    parchment = skin.parchment,
    plaque = skin.plaque,
    plate = skin.plate,
    socket = skin.socket,
    border = skin.border,
    bar = skin.bar,
    divider = skin.divider,
    icon = skin.icon,
    backdrop = skin.backdrop,
  },
  text = { label = text.label, heading = text.heading, paragraph = text.paragraph, height = text.height },
  theme = {
    GOLD = theme.GOLD,
    TEXT = theme.TEXT,
    DIM = theme.DIM,
    GOOD = theme.GOOD,
    BAD = theme.BAD,
    INK = theme.INK,
    key_for = theme.key_for,
  },
  tooltip = { offer = tooltip.offer, show = tooltip.show },
  window = {
    draw = window.draw,
    centered = window.centered,
    is_dismissed = window.is_dismissed,
    is_back_unclaimed = window.is_back_unclaimed,
  },
}
