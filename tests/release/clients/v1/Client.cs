// Mien from C# by P/Invoke, as Unity would call it. Usage: client BLOB

using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

// Every struct is blittable, so that nothing is copied on the way.
#pragma warning disable 649  // the library fills these fields

struct Text {
  public IntPtr Data;
  public UIntPtr Size;

  public override string ToString() {
    var bytes = new byte[(int)Size];
    if (bytes.Length > 0) Marshal.Copy(Data, bytes, 0, bytes.Length);
    return Encoding.UTF8.GetString(bytes);
  }
}

struct Character { public uint Index, Generation; }
struct Answer { public uint Yes, No; }
struct Point { public double X, Y, Z; }
struct Value { public uint Kind, Boolean; public double Number; public Text Text; public Point Point; }
struct Argument { public Text Name; public Value Value; }
struct ActionHandle { public Character Who; public uint Serial; }
struct WriteOptions { public uint StructSize; public Text Toward, Reason; }
struct DescribeOptions { public uint StructSize; public Text Language, Toward; }
struct Description { public uint StructSize, FellBack; public UIntPtr Size; public Text Language; }
struct Store { public uint StructSize; public IntPtr Context, Get, Set, Remove; }

// A struct that begins with its size may leave out its last fields.
struct Event {
  public uint StructSize, Type;
  public long Time;
  public Character Who;
  public Text Name, Reason;
  public uint Axis, FromBand, ToBand, Direction;
  public Text Target;
  public ActionHandle Handle;
  public uint Action;
  public Text Object;
  public IntPtr Arguments;
  public UIntPtr ArgumentCount;
}

[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
delegate uint StoreGet(IntPtr context, Text key, IntPtr buffer, UIntPtr capacity, out UIntPtr size);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
delegate uint StoreSet(IntPtr context, Text key, Text text);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
delegate uint StoreRemove(IntPtr context, Text key);

static class Mien {
  public const uint Ok = 0, NotStored = 33, None = 257;
  public const uint Crossing = 0, ActionStarted = 2, NumberValue = 2, TextValue = 3;

  [DllImport("mien_c")] public static extern uint mien_version();
  [DllImport("mien_c")] public static extern IntPtr mien_status_message(uint status);
  [DllImport("mien_c")] public static extern UIntPtr mien_catalog_bytes_needed();
  [DllImport("mien_c")] public static extern uint mien_catalog_open(IntPtr blob, UIntPtr blobSize, IntPtr memory, UIntPtr size, out IntPtr catalog);
  [DllImport("mien_c")] public static extern uint mien_find_axis(IntPtr catalog, Text name);
  [DllImport("mien_c")] public static extern uint mien_find_event(IntPtr catalog, Text name);
  [DllImport("mien_c")] public static extern uint mien_world_bytes_needed(IntPtr catalog, IntPtr options, out UIntPtr size);
  [DllImport("mien_c")] public static extern uint mien_world_create(IntPtr catalog, IntPtr options, IntPtr memory, UIntPtr size, out IntPtr world);
  [DllImport("mien_c")] public static extern uint mien_spawn(IntPtr world, Text id, Text character, IntPtr options, out Character who);
  [DllImport("mien_c")] public static extern uint mien_modify(IntPtr world, Character who, uint axis, double delta, ref WriteOptions options);
  [DllImport("mien_c")] public static extern Answer mien_at_least_band(IntPtr world, Character who, uint axis, uint band, Text toward);
  [DllImport("mien_c")] public static extern uint mien_advance(IntPtr world, long step, IntPtr options, out long remaining);
  [DllImport("mien_c")] public static extern uint mien_next_event(IntPtr world, ref Event taken);
  [DllImport("mien_c")] public static extern uint mien_describe(IntPtr world, Character who, ref DescribeOptions options, [Out] byte[] buffer, UIntPtr capacity, ref Description description);
  [DllImport("mien_c")] public static extern uint mien_send_event(IntPtr world, Character who, uint id, Argument[] arguments, UIntPtr count);
  [DllImport("mien_c")] public static extern uint mien_finish_action(IntPtr world, ActionHandle action, uint outcome);
  [DllImport("mien_c")] public static extern uint mien_set_position(IntPtr world, Text id, Point point);
  [DllImport("mien_c")] public static extern uint mien_position_of(IntPtr world, Text id, out Point point);
  [DllImport("mien_c")] public static extern uint mien_present(IntPtr world, Character who, long frameTime, [Out] double[] weights, UIntPtr capacity, IntPtr appearance);
  [DllImport("mien_c")] public static extern uint mien_autosave_bytes_needed(IntPtr world, IntPtr options, out UIntPtr size);
  [DllImport("mien_c")] public static extern uint mien_autosave_create(IntPtr world, IntPtr options, IntPtr memory, UIntPtr size, out IntPtr autosave);
  [DllImport("mien_c")] public static extern uint mien_autosave_install(IntPtr autosave, ref Store store);
  [DllImport("mien_c")] public static extern uint mien_autosave_flush(IntPtr autosave, IntPtr world);
}

static class Client {
  static readonly List<IntPtr> lent = new List<IntPtr>();
  static IntPtr catalog, world;
  static Character mara;

  // The collector moves arrays, so whatever Mien keeps must lie outside its heap.
  static IntPtr Lend(UIntPtr size) {
    lent.Add(Marshal.AllocHGlobal((int)size));
    return lent[lent.Count - 1];
  }

  static Text Copy(byte[] bytes) {
    var text = new Text { Size = (UIntPtr)bytes.Length };
    text.Data = Lend(text.Size);
    Marshal.Copy(bytes, 0, text.Data, bytes.Length);
    return text;
  }

  static Text T(string text) { return Copy(Encoding.UTF8.GetBytes(text)); }
  static uint SizeOf<S>() { return (uint)Marshal.SizeOf(typeof(S)); }

  static void Ok(uint status) {
    if (status != Mien.Ok) throw new Exception(Marshal.PtrToStringAnsi(Mien.mien_status_message(status)));
  }

  static void Check(bool holds) {
    if (!holds) throw new Exception("a check has failed");
  }

  static Event Take(uint type) {
    var taken = new Event { StructSize = SizeOf<Event>() };
    do Ok(Mien.mien_next_event(world, ref taken));
    while (taken.Type != type);
    return taken;
  }

  static void Open(string path) {
    Text blob = Copy(File.ReadAllBytes(path));
    UIntPtr size = Mien.mien_catalog_bytes_needed();
    Ok(Mien.mien_catalog_open(blob.Data, blob.Size, Lend(size), size, out catalog));
    Ok(Mien.mien_world_bytes_needed(catalog, IntPtr.Zero, out size));
    Ok(Mien.mien_world_create(catalog, IntPtr.Zero, Lend(size), size, out world));
    Ok(Mien.mien_spawn(world, T("mara"), T("mara"), IntPtr.Zero, out mara));
  }

  static void GiveAGift() {
    var gift = new WriteOptions { StructSize = SizeOf<WriteOptions>(), Toward = T("player"), Reason = T("お茶") };
    Ok(Mien.mien_modify(world, mara, Mien.mien_find_axis(catalog, T("trust")), 7, ref gift));
    Check(Take(Mien.Crossing).Reason.ToString() == "お茶");
    Check(Mien.mien_at_least_band(world, mara, Mien.mien_find_axis(catalog, T("trust")), 1, T("player")).Yes == 1);

    var russian = new DescribeOptions { StructSize = SizeOf<DescribeOptions>(), Language = T("ru") };
    var said = new Description { StructSize = SizeOf<Description>() };
    var buffer = new byte[512];
    Ok(Mien.mien_describe(world, mara, ref russian, buffer, (UIntPtr)buffer.Length, ref said));
    Check(Encoding.UTF8.GetString(buffer, 0, (int)said.Size).Contains("Мара рада гостю"));
  }

  static void Startle() {
    var blow = new[] {
      new Argument { Name = T("source"), Value = new Value { Kind = Mien.TextValue, Text = T("wolf") } },
      new Argument { Name = T("force"), Value = new Value { Kind = Mien.NumberValue, Number = 2 } },
    };
    long remaining;
    Ok(Mien.mien_send_event(world, mara, Mien.mien_find_event(catalog, T("attacked")), blow, (UIntPtr)2));
    Ok(Mien.mien_advance(world, 0, IntPtr.Zero, out remaining));
    Event run = Take(Mien.ActionStarted);
    Check(run.Name.ToString() == "run_from" && (int)run.ArgumentCount == 1);
    Check(Marshal.PtrToStructure<Argument>(run.Arguments).Value.Text.ToString() == "wolf");

    Point at;
    Ok(Mien.mien_set_position(world, T("mara"), new Point { X = 1, Y = 2, Z = 3 }));
    Ok(Mien.mien_finish_action(world, run.Handle, 0));
    Ok(Mien.mien_position_of(world, T("mara"), out at));
    var weights = new double[1];
    Ok(Mien.mien_present(world, mara, 0, weights, (UIntPtr)1, IntPtr.Zero));
    Check(at.Z == 3 && weights[0] == 0.25 && Mien.mien_position_of(world, T("wolf"), out at) == Mien.None);
  }

  static void Save() {
    var saves = new Dictionary<string, string>();
    StoreGet get = (IntPtr context, Text key, IntPtr buffer, UIntPtr capacity, out UIntPtr length) => {
      length = UIntPtr.Zero;
      if (!saves.ContainsKey(key.ToString())) return Mien.NotStored;
      byte[] bytes = Encoding.UTF8.GetBytes(saves[key.ToString()]);
      length = (UIntPtr)bytes.Length;
      if (bytes.Length <= (int)capacity) Marshal.Copy(bytes, 0, buffer, bytes.Length);
      return Mien.Ok;
    };
    StoreSet set = (context, key, text) => { saves[key.ToString()] = text.ToString(); return Mien.Ok; };
    StoreRemove remove = (context, key) => { saves.Remove(key.ToString()); return Mien.Ok; };
    var store = new Store {
      StructSize = SizeOf<Store>(),
      Get = Marshal.GetFunctionPointerForDelegate(get),
      Set = Marshal.GetFunctionPointerForDelegate(set),
      Remove = Marshal.GetFunctionPointerForDelegate(remove),
    };
    IntPtr autosave;
    UIntPtr size;
    Ok(Mien.mien_autosave_bytes_needed(world, IntPtr.Zero, out size));
    Ok(Mien.mien_autosave_create(world, IntPtr.Zero, Lend(size), size, out autosave));
    Ok(Mien.mien_autosave_install(autosave, ref store));
    Ok(Mien.mien_autosave_flush(autosave, world));
    Check(saves.Count == 1 && string.Concat(saves.Values).Contains("\"trust/player\":7"));
    GC.KeepAlive(new object[] { get, set, remove });
  }

  static void Main(string[] arguments) {
    Check(Mien.mien_version() >= 100);
    Open(arguments[0]);
    GiveAGift();
    Startle();
    Save();
    lent.ForEach(Marshal.FreeHGlobal);
    Console.WriteLine("passed");
  }
}
