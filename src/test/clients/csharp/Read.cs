using System;
using System.IO;
using System.Linq;
using Newtonsoft.Json;
using Newtonsoft.Json.Serialization;
using Org.OpenAPITools.Model;

// Reads each file of the given folder as the model that its name begins with, and prints every model that it meets.
var settings = new JsonSerializerSettings
{
    ConstructorHandling = ConstructorHandling.AllowNonPublicDefaultConstructor,
    ContractResolver = new Telling(),
};
foreach (var file in Directory.GetFiles(args[0]))
{
    var model = typeof(Game).Assembly.GetType($"{typeof(Game).Namespace}.{Path.GetFileName(file).Split('.').First()}", true);
    JsonConvert.DeserializeObject(File.ReadAllText(file), model, settings);
}

class Telling : DefaultContractResolver
{
    protected override JsonObjectContract CreateObjectContract(Type type)
    {
        var contract = base.CreateObjectContract(type);
        contract.OnDeserializedCallbacks.Add((_, _) => Console.WriteLine(type.Name));
        return contract;
    }
}
