<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>invalid.fivefold.Fivefold</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Fivefold</name>
  <summary>Race, climb, puzzle, run and sing in five games</summary>
  <developer_name>The Fivefold authors</developer_name>
  <description>
    <p>Fivefold is five games on one small engine, played by keyboard, mouse, pad or voice:</p>
    <ul>
      <li>Cube, a 3D platformer against the clock and your own ghost</li>
      <li>Magnet, a 3D puzzle-platformer in which you charge metal things</li>
      <li>Gems, a puzzle of chain reactions</li>
      <li>Runner, a one-button game for children</li>
      <li>Garden, a plant that grows when you sing to it</li>
    </ul>
    <p>
      It has a level editor, and tools that prove a level can be won. A run is saved as a small
      replay, which anyone can watch, race and verify.
    </p>
  </description>
  <launchable type="desktop-id">fivefold.desktop</launchable>
  <provides>
    <binary>fivefold</binary>
    <library>libfivefold.so.0</library>
    <mediatype>application/x-fivefold-level</mediatype>
    <mediatype>application/x-fivefold-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>voice</control>
  </supports>
  <translation type="gettext">fivefold</translation>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
