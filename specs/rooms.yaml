# yaml-language-server: $schema=../schemas/maze.schema.json
name: Rooms
description: Walls stand between the cells. The two gaps in the outer wall are doors.
rooms: |
  +  +--+--+--+--+
  |S    |        |
  +  +  +  +--+  +
  |  |        |  |
  +  +--+--+  +--+
  |     |        |
  +--+  +  +--+  +
  |     |     |E |
  +--+--+--+--+  +
